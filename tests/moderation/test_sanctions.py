"""Each kind of sanction: what it does, how its player is told, and how it ends."""

from dobleseis.client import Api
from dobleseis.features.accounts.service import Accounts
from dobleseis.features.moderation.sanctions import Sanctions
from tests.harness.tables import deal, outcomes, party, refused, sit
from tests.harness.waiting import until
from tests.history.ending import (
    PASSWORD,
    end,
    four_accounts,
    new_account,
    new_guest,
    people_of,
)
from tests.history.finishes import finish_of
from tests.moderation.scenes import HOUR_MS, connected_account, core_of, moderator_on


async def test_a_player_is_told_at_once_on_any_node_and_again_until_they_have_seen_it(
    people, connect
):
    marta, ana = await moderator_on(people.nodes[0]), await connect(node=people.nodes[1])
    action = await marta.moderation.sanction(
        "warn", "abuse", player=ana.player, note="Con calma", duration_ms=1
    )
    frame = await ana.expect("sanctions")
    (told,) = frame["sanctions"]
    assert (told["kind"], told["reason"], told["note"]) == ("warn", "abuse", "Con calma")
    assert (told["until"], told["seen"]) == (action.at + 1, False)
    assert marta.player not in repr(frame)
    assert "Marta" not in repr(frame)

    await ana.until(lambda: ana.sanctions[0].status == "ended")
    later = await connect(token=ana.token)
    await later.until(lambda: later.sanctions == ana.sanctions)
    await later.api.mark_sanctions_seen(action.action)
    await ana.until(lambda: ana.sanctions == ())
    assert await ana.api.sanctions() == ()
    (kept,) = (await ana.api.my_data()).moderation.sanctions
    assert (kept.action, kept.status, kept.note) == (action.action, "ended", "Con calma")
    with refused("wrong_state"):
        await marta.moderation.undo(action.action)


async def test_a_mute_holds_until_the_last_of_them_is_undone_or_ends(node, connect):
    marta = (await moderator_on(node)).moderation
    ana = await connected_account(connect, node, "Ana")
    cup = await ana.api.create_tournament(name="Copa")
    await sit([ana])
    short = await marta.sanction("mute", "abuse", player=ana.player, duration_ms=HOUR_MS)
    endless = await marta.sanction("mute", "abuse", player=ana.player)

    for action, ends_at in ((endless, None), (short, short.until)):
        for speech in (ana.at_table("table.say", phrase="hello"), cup.announce("Hola")):
            with refused("not_allowed") as caught:
                await speech
            assert caught.value.details == {"reason": "muted", "until": ends_at}
        undoings = await outcomes(marta.undo(action.action) for _ in range(3))
        assert sorted(undoings) == ["ok", "wrong_state", "wrong_state"]
    await ana.until(lambda: [each.status for each in ana.sanctions] == ["undone", "undone"])

    await marta.sanction("mute", "abuse", player=ana.player, duration_ms=1)
    await ana.until(lambda: ana.sanctions[0].status == "ended")
    await ana.at_table("table.say", phrase="thanks")
    assert [said["phrase"] for said in ana.sent("said")] == ["thanks"]
    log = (await marta.log()).actions
    assert [(line.kind, line.undoes, bool(line.undone_at)) for line in log[:5]] == [
        ("mute", None, False),
        *[("undo", "mute", False)] * 2,
        *[("mute", None, True)] * 2,
    ]


async def test_a_bar_clears_the_ranked_queue_and_the_leaderboard_and_refunds_once(
    people, connect, store
):
    node = people.nodes[0]
    marta, four = await moderator_on(node), await four_accounts(store)
    await end(store, finish_of(people_of(four), at=core_of(node).clock.now()))
    ana, caro = [await connect(node=people.nodes[1], token=four[n].token) for n in (0, 2)]

    async def leaders():
        return {each.name: each.rating for each in (await marta.leaderboard("dominicano")).leaders}

    await party(caro, ana)
    await caro.join_queue("clasificatoria", "dominicano")
    bar = await marta.moderation.sanction("bar", "cheating", player=ana.player)
    await caro.expect("unqueued")
    assert await leaders() == {"Caro": 1537, "Beto": 1500, "Davi": 1500}
    with refused("not_allowed") as caught:
        await caro.join_queue("clasificatoria", "dominicano")
    assert caught.value.details.items() >= {"reason": "barred", "player": ana.player}.items()
    await ana.join_queue("rapida", "dominicano", alone=True)
    await ana.leave_queue()

    await Sanctions(store).set_banned(four[1].person.player, True)
    await marta.moderation.sanction("bar", "cheating", player=four[1].person.player)
    await Sanctions(store).set_banned(four[1].person.player, False)
    await marta.moderation.undo(bar.action)
    again = await marta.moderation.sanction("bar", "cheating", player=ana.player)
    await marta.moderation.undo(again.action)
    assert await leaders() == {"Ana": 1537, "Caro": 1537, "Davi": 1500}
    await caro.join_queue("clasificatoria", "dominicano")


async def test_a_bar_holds_against_a_search_that_was_checked_just_before_it(
    node, connect, monkeypatch
):
    marta, ana = await moderator_on(node), await connected_account(connect, node, "Ana")
    check = Accounts.require_no

    async def check_and_then_bar(*arguments, **details):
        await check(*arguments, **details)
        await marta.moderation.sanction("bar", "cheating", player=ana.player)

    monkeypatch.setattr(Accounts, "require_no", check_and_then_bar)
    with refused("not_allowed") as caught:
        await ana.join_queue("clasificatoria", "dominicano")
    assert caught.value.details.items() >= {"reason": "barred", "name": "Ana"}.items()


async def test_a_banned_player_can_only_learn_why_download_and_delete(people, connect):
    marta = await moderator_on(people.nodes[0])
    ana = await connected_account(connect, people.nodes[1], "Ana")
    await marta.moderation.sanction("ban", "cheating", player=ana.player, duration_ms=HOUR_MS)
    await ana.expect("sanctions")
    await ana.expect("signed_out", reason="banned")

    phone = Api(people.nodes[0].url)
    with refused("banned"):
        await phone.sign_in("Ana", PASSWORD)
    with refused("bad_credentials"):
        await phone.sign_in("Ana", "wrong", even_if_banned=True)
    await phone.sign_in("Ana", PASSWORD, even_if_banned=True)
    for api in (ana.api, phone):
        attempts = api.me(), api.report("abuse", player=marta.player), connect(token=api.token)
        assert await outcomes(attempts) == ["banned"] * 3
        assert [(each.kind, each.reason) for each in await api.sanctions()] == [("ban", "cheating")]
        assert (await api.my_data()).profile.name == "Ana"
    await ana.api.sign_out()
    await phone.delete_me(PASSWORD)
    with refused("not_found"):
        await marta.moderation.player(ana.player)


async def test_a_ban_frees_the_seat_of_someone_who_is_offline_and_ends_by_itself(node, connect):
    marta, ana, beto = await moderator_on(node), await connect("Ana"), await connect("Beto")
    await deal([ana, beto])
    seat = beto.table.you
    await beto.close()
    await marta.moderation.sanction("ban", "abuse", player=beto.player, duration_ms=1)
    await ana.until(lambda: ana.table.seats[seat].bot)

    async def is_back():
        return await outcomes([beto.api.me()]) == ["ok"]

    await until(is_back)
    assert (await ana.api.profile(beto.player)).name == "Beto"


async def test_a_renamed_account_signs_in_by_either_name_and_frees_both_when_deleted(
    node, connect, store
):
    marta, ana = await moderator_on(node), await connected_account(connect, node, "Grosera")
    with refused("name_taken"):
        await marta.moderation.sanction("rename", "name", player=ana.player, name="marta")
    with refused("bad_message") as caught:
        await marta.moderation.sanction("rename", "name", player=ana.player, name="Grosera")
    assert caught.value.details["reason"] == "same_name"
    for name in ("Bot", "Admin"):
        with refused("bad_name"):
            await marta.moderation.sanction("rename", "name", player=ana.player, name=name)
    first = await marta.moderation.sanction("rename", "name", player=ana.player)
    await ana.expect("renamed", name=first.new_name)
    second = await marta.moderation.sanction("rename", "name", player=ana.player, name="Ana")
    for username in ("Grosera", "Ana"):
        assert (await Api(node.url).sign_in(username, PASSWORD)).name == "Ana"
    with refused("wrong_state"):
        await marta.moderation.undo(first.action)
    await marta.moderation.undo(second.action)
    await marta.moderation.undo(first.action)
    assert (await ana.api.me()).name == "Grosera"
    await ana.api.delete_me(PASSWORD)
    assert await store.call("KEYS", "username:*") == [b"username:rnarta"]


async def test_a_renamed_guest_club_or_tournament_keeps_the_name_until_the_end(node, connect):
    marta, guest = (await moderator_on(node)).moderation, await connect("Grosero")
    ana = await connected_account(connect, node, "Ana")
    club, cup = (
        await ana.api.create_club("Grosero"),
        await ana.api.create_tournament(name="Grosero"),
    )

    async def names():
        return (
            (await guest.api.me()).name,
            (await club.read()).name,
            (await cup.read()).settings.name,
        )

    def rename_all(name):
        return outcomes(
            [
                guest.send("player.rename", name=name),
                club.configure(name=name),
                cup.configure(name=name),
            ]
        )

    subjects = [{"player": guest.player}, {"club": club.id}, {"tournament": cup.id}]
    actions = [await marta.sanction("rename", "name", name="Sol", **each) for each in subjects]
    assert await rename_all("Luna") == ["not_allowed"] * 3
    with refused("not_allowed"):
        await guest.api.register("Luna", PASSWORD)
    await club.configure(name="Sol", description="Other settings are not locked")
    assert await names() == ("Sol",) * 3
    told = [(each.club or each.tournament, each.old_name) for each in await ana.api.sanctions()]
    assert told == [(cup.id, "Grosero"), (club.id, "Grosero")]
    for action in actions:
        await marta.undo(action.action)
    assert await names() == ("Grosero",) * 3

    for each in reversed(subjects):
        await marta.sanction("rename", "name", duration_ms=1, **each)
    await guest.until(lambda: guest.sanctions[0].status == "ended")
    assert await rename_all("Luna") == ["ok"] * 3


async def test_what_a_moderator_may_not_do(node, store):
    marta, leo = await moderator_on(node), await moderator_on(node, "Leo")
    ana, club = (await new_guest(store, "Ana")).person.player, await leo.create_club("La Esquina")
    for code, kind, fields in [
        ("not_allowed", "ban", {"player": marta.player}),
        ("not_allowed", "ban", {"player": leo.player}),
        ("not_found", "ban", {"player": "nobody"}),
        ("not_found", "ban", {"player": ana, "reports": ["0" * 24]}),
        ("bad_message", "ban", {"club": club.id}),
        ("bad_message", "ban", {"player": ana, "name": "Sol"}),
        ("bad_message", "ban", {"player": ana, "duration_ms": 0}),
        ("bad_message", "rename", {"player": ana, "name": "Ana"}),
        ("bad_message", "shun", {"player": ana}),
    ]:
        with refused(code):
            await marta.moderation.sanction(kind, "abuse", **fields)
    promotions = (await marta.moderation.log()).actions
    assert [line.kind for line in promotions] == ["promote", "promote"]
    with refused("wrong_state"):
        await marta.moderation.undo(promotions[0].action)
    renaming = await marta.moderation.sanction("rename", "name", club=club.id)
    with refused("not_allowed"):
        await leo.moderation.undo(renaming.action)


async def test_players_are_found_by_part_of_a_name_or_by_id_with_their_file(node, store):
    marta = (await moderator_on(node)).moderation
    jose = (await new_account(store, "José")).person.player
    await new_guest(store, "Don Jose Luis")
    await Sanctions(store).set_banned(jose, True)

    async def found(name):
        return [(each.name, each.account, each.banned) for each in await marta.find_players(name)]

    assert await found("JOSE") == [("José", True, True), ("Don Jose Luis", False, False)]
    assert await found(jose) == [("José", True, True)]
    assert await found("*") == await found("%") == []
    file = await marta.player(jose)
    assert (file.profile.name, [each.kind for each in file.in_force]) == ("José", ["ban"])
    assert [(each.kind, each.moderator, each.undoable) for each in file.actions] == [
        ("ban", None, True)
    ]
