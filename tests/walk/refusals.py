"""The refusals that an up-to-date screen may meet. Any other is a fault.

Each function under `@unforeseeable` gets the walk, the phone and the refusal. It is asked only for
refusals that its pattern matches, as `ID CODE REASON`, and says whether the cause is really there.
"""

import re

NEVER_EXCUSED = {"internal", "bad_message", "unavailable"}
UNFORESEEABLE = []


def unforeseeable(pattern):
    def register(has_cause):
        UNFORESEEABLE.append((re.compile(pattern), has_cause))
        return has_cause

    return register


def is_unforeseeable(walk, phone, refusal):
    words = f"{refusal['id']} {refusal['code']} {refusal.get('details', {}).get('reason', '')}"
    return any(
        pattern.search(words) and has_cause(walk, phone, refusal)
        for pattern, has_cause in UNFORESEEABLE
    )


@unforeseeable(r" (bad_credentials|name_taken|bad_rules (?!too_few_seats))")
def a_form_is_checked_when_it_is_sent(walk, phone, refusal):
    return walk.control["submits"]


@unforeseeable(r"^(GET /api/\S+ not_found|watch-\d+ )")
def a_typed_or_earlier_address_may_lead_nowhere(walk, phone, refusal):
    typed = any("code" in field for field in walk.control["fields"])
    return typed or phone.went_back


@unforeseeable(r"^GET /api/(invites|parties)/\S+ not_found")
def a_page_learns_by_polling_that_its_code_has_ended(walk, phone, refusal):
    return refusal["polled"]


@unforeseeable(r" (partner_offline|busy partner_|(cooldown|account_required) partner|\w+ barred)")
def a_partner_is_asked_about_only_when_needed(walk, phone, refusal):
    return refusal["details"]["player"] != phone.player


@unforeseeable(r" (table_full|not_found no_such_party)")
def nobody_is_told_that_they_are_blocked(walk, phone, refusal):
    blockers = {one for one, other in walk.truth.blocks if other == phone.player}
    if refusal["code"] == "not_found":
        return any(walk.truth.locations[blocker].party for blocker in blockers)
    table = walk.table_shown(phone)
    return bool(table and blockers & table.play.setup.people().keys())


@unforeseeable(r"^(POST|PATCH) /api/groups\S* not_allowed muted")
def a_muted_player_may_keep_a_group_but_not_name_it(walk, phone, refusal):
    return phone.player in walk.sanctions and walk.control["submits"]


@unforeseeable(r" not_allowed blocked")
def a_blocker_is_reminded_of_their_block(walk, phone, refusal):
    return any(one == phone.player for one, _ in walk.truth.blocks)


@unforeseeable(r" (table_full|seat_taken)")
def an_invitation_to_a_full_table_leads_on_to_its_page(walk, phone, refusal):
    accepted = any("/api/me/invitations/" in sent["type"] for sent in phone.sent)
    return accepted and phone.screen.path.startswith("/j/")


@unforeseeable(r"^quiet stale")
def the_players_other_device_has_sent_the_same(walk, phone, refusal):
    return any(other is not phone and other.player == phone.player for other in walk.phones)
