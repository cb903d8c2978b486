from benchmarks.everything.catalogue import all_cases, declared


def test_every_route_message_and_command_has_a_case_and_no_case_is_left_over():
    assert {case.subject for case in all_cases()} == set(declared())
