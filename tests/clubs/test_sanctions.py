"""What bans, mutes and blocks do in a club."""

from tests.clubs.founding import found, roles
from tests.harness.tables import outcomes, register
from tests.harness.waiting import until
from tests.moderation.scenes import moderator_on


async def sanction(node, kind, player):
    marta = await moderator_on(node)
    await marta.moderation.sanction(kind, "abuse", player=player.player)


async def test_a_club_whose_every_admin_is_banned_gets_another(people):
    ana, guest, carla = await people(3)
    club = await found(ana, [guest, carla])
    await register(carla, "Carla")
    await sanction(people.nodes[0], "ban", ana)

    async def carla_is_admin():
        return (await carla.api.my_clubs())[0].role == "admin"

    await until(carla_is_admin)
    wanted = {ana.player: "owner", carla.player: "admin", guest.player: "member"}
    assert await roles(guest, club) == wanted


async def test_a_club_is_not_left_to_a_banned_heir(people):
    ana, beto, carla = await people(3)
    club = await found(ana, [beto, carla])
    await register(beto, "Beto")
    await ana.api.club(club).set_role(beto.player, "admin")
    await sanction(people.nodes[0], "ban", beto)
    await ana.api.delete_me("a long enough password")
    assert (await roles(carla, club))[carla.player] == "owner"


async def test_a_muted_admin_writes_nothing_for_members_to_read(connect, node):
    ana = await connect()
    club = ana.api.club(await found(ana, description="Los jueves"))
    await sanction(node, "mute", ana)
    speech = [
        club.configure(description="Insultos"),
        club.begin_season("Insultos"),
        ana.api.create_club("Otro", description="Insultos"),
    ]
    assert set(await outcomes(speech)) == {"not_allowed"}
    assert not (await club.configure(description="Los jueves", clock=False)).clock
    assert len((await club.begin_season()).seasons) == 2


async def test_neither_side_of_a_block_sees_the_others_table(people):
    players = ana, beto, carla = await people(3)
    club = await found(ana, [beto, carla])
    own = [(await player.create_club_table(club)).table for player in (ana, beto)]
    await ana.api.block(beto.player)
    seen = [{each.table for each in await one.api.club(club).tables()} for one in players]
    assert seen == [{own[0]}, {own[1]}, set(own)]
