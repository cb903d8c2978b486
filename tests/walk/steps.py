"""What may happen in one step.

A step is a function of the walk and one phone, under `@step(weight)`. The weight is a number, or a
function of the same two that gives 0 where the step makes no sense. A step calls `walk.note` before
it acts, so that a failure's last line says what was being done.
"""

import json

from dobleseis.engine.rules.tiles import TILE_OF
from dobleseis.errors import ignoring
from tests.walk.weights import STEPS_A_PLAN, plan_of, text_for, weights_of
from tests.walk.world import may_cede

LONGEST_RETRY_MS = 8_000
OUTBOX_MS = 15_000
ON_THE_WAY = ("/j/", "/party/", "/groups/", "/puzzles")
TO_A_TABLE = ("/j/", "/g/")

STEPS = {}


def step(weight):
    def register(action):
        STEPS[action] = weight if callable(weight) else lambda *_: weight
        return action

    return register


def steps_for(phone):
    return (take_out, tap_notice) if phone.hidden else STEPS


# A screen that offers only what is seldom wanted, such as Cancel in a queue, is mostly left alone.
@step(lambda walk, phone: 12 * min(sum(weights_of(walk, phone.screen)), 6))
async def press(walk, phone):
    weights = weights_of(walk, phone.screen)
    (index,) = walk.rng.choices(range(len(weights)), weights)
    await press_control(walk, phone, index)


async def press_control(walk, phone, index):
    control = phone.screen.controls[index]
    texts = [text_for(walk, control, field) for field in control["fields"]]
    walk.note(phone, f"presses {control['name']}", *filter(None, texts))
    walk.pressed(phone, control)
    how = {"index": index, "texts": texts, "luck": walk.rng.random()}
    await phone.do(f"walk.press({json.dumps(how)})")


def _is_left_out(walk, phone):
    """Whether the player has yet to take a place in what the group is now doing."""
    place = walk.truth.locations.get(phone.player)
    if place and place.ticket:
        return False
    table = place and (place.table or place.finished_table)
    began = walk.number - walk.number % STEPS_A_PLAN
    return not table or walk.tables_seen.get(table, began) < began


def _wish_for_the_door(walk, phone):
    door, path = plan_of(walk).door, phone.screen.path
    on_the_way = path == door or path.startswith(ON_THE_WAY) or phone.screen.dialog
    if on_the_way or not phone.online or not _is_left_out(walk, phone):
        return 0
    return 10 if plan_of(walk).link in TO_A_TABLE else 60


@step(_wish_for_the_door)
async def join_the_plan(walk, phone):
    walk.note(phone, f"follows {plan_of(walk).door}")
    await phone.do(f"walk.follow({json.dumps(plan_of(walk).door)})")


def _wish_for_a_link(walk, phone):
    if not (walk.links and phone.online):
        return 0
    link, place = plan_of(walk).link, walk.truth.locations.get(phone.player)
    if phone.screen.dialog or phone.screen.path.startswith(("/j/", "/party/", "/queue")):
        return 1
    if link == "/party/":
        return 2 if place and place.party and len(place.party.members) > 1 else 60
    return 60 if link in TO_A_TABLE and _is_left_out(walk, phone) else 4


@step(_wish_for_a_link)
async def open_link(walk, phone):
    link = walk.some_link()
    if walk.rng.random() < 0.1:
        walk.note(phone, f"loads {link}")
        await phone.load(link)
    else:
        walk.note(phone, f"follows {link}")
        await phone.do(f"walk.follow({json.dumps(link)})")


@step(lambda walk, phone: phone.online * 1.2)
async def reload(walk, phone):
    walk.note(phone, "reloads")
    await phone.load()


@step(lambda walk, phone: phone.online * 1.5)
async def go_back(walk, phone):
    walk.note(phone, "uses the browser's Back")
    await phone.do("history.back()")


@step(lambda walk, phone: bool(phone.online and phone.player))
async def drop_socket(walk, phone):
    walk.note(phone, "loses the socket for a moment")
    phone.lagging = False
    await phone.do("walk.cut()")


@step(lambda walk, phone: phone.online * 1.5)
async def go_offline(walk, phone):
    walk.note(phone, "goes offline")
    await phone.set_online(False)


@step(lambda walk, phone: 0 if phone.online else 50)
async def come_online(walk, phone):
    long_after = walk.rng.random() < 0.25
    walk.note(phone, "comes online", "long after" if long_after else "soon")
    if long_after:
        await phone.settle(OUTBOX_MS)
    await phone.set_online(True)
    await phone.settle(LONGEST_RETRY_MS)


# A page that acts on an old screen is how two people come to act at once.
@step(lambda walk, phone: bool(phone.current and phone.player) * 2)
async def lag(walk, phone):
    walk.note(phone, "stops hearing the server")
    phone.lagging = True


@step(lambda walk, phone: phone.lagging * 40)
async def catch_up(walk, phone):
    walk.note(phone, "hears the server again")
    phone.lagging, phone.unread = False, True


def _wish_to_put_away(walk, phone):
    """Mostly while something that would send a notice may happen."""
    if not (phone.current and phone.player):
        return 0
    place = walk.truth.locations[phone.player]
    has_friends = any(one == phone.player for one, _ in walk.truth.friends)
    expects = place.ticket or (has_friends and not place.table)
    return 40 if expects and not place.offer and phone.screen.subscribed else 0.5


@step(_wish_to_put_away)
async def put_away(walk, phone):
    walk.note(phone, "puts the phone away")
    await phone.set_hidden(True)


@step(lambda walk, phone: phone.hidden * (4 if phone.screen.subscribed else 40))
async def take_out(walk, phone):
    walk.note(phone, "looks at the phone again")
    await phone.set_hidden(False)


@step(lambda walk, phone: bool(phone.online and (phone.notices or phone.inbox.notices)) * 80)
async def tap_notice(walk, phone):
    notice = phone.notices.pop()
    walk.note(phone, f"taps the notice {notice['title']}")
    await phone.set_hidden(False)
    await phone.do(f"walk.openNotice({json.dumps(notice['path'])})")


def _match_of(walk, phone):
    """The table where this phone's player, or its last one, is playing."""
    place = walk.truth.locations.get(walk.owners.get(phone))
    table = walk.truth.tables.get(place.table) if place else None
    running = table and table.play.setup.status == "playing" and not table.play.setup.paused
    return table if running else None


@step(lambda walk, phone: 10 if (table := _match_of(walk, phone)) and table.deadline else 0)
async def run_clock_out(walk, phone):
    walk.note(phone, "sees the table's clock run out")
    await walk.world.run_clock_out(_match_of(walk, phone).id)


def _wish_to_play_out(walk, phone):
    """A chance to cede is rare, so it is left to the player."""
    table = _match_of(walk, phone)
    return 6 if table and not may_cede(table.play) else 0


@step(_wish_to_play_out)
async def play_out(walk, phone):
    walk.note(phone, "and the others play to the end of the match")
    await walk.world.play_out(_match_of(walk, phone).id)
    # Following a whole match is dear, so mostly the pages miss it and have to ask again.
    if walk.rng.random() < 0.85:
        await walk.settle(miss_updates=True)


def _wish_for_a_cede(walk, phone):
    table = _match_of(walk, phone)
    terms = table and table.play.setup.rules.pairs_scoring()
    return 20 if terms and terms.cedes and not may_cede(table.play) else 0


@step(_wish_for_a_cede)
async def play_to_a_cede(walk, phone):
    walk.note(phone, "and the others play until one of them may cede")
    await walk.world.play_to_a_cede(_match_of(walk, phone).id)


def _tiles_to_play(walk, phone):
    table = phone.current and _match_of(walk, phone)
    if not table or phone.screen.path != f"/t/{table.id}":
        return []
    mine = table.play.match.turn == table.play.setup.seat_of(phone.player)
    return [move for move in table.play.match.legal if mine and move in TILE_OF]


@step(lambda walk, phone: bool(_tiles_to_play(walk, phone)) * 15)
async def slam(walk, phone):
    """Also where the screen would not, since the server must hold that rule by itself."""
    move = walk.rng.choice(_tiles_to_play(walk, phone))
    walk.note(phone, f"slams {move}")
    await phone.do(f"dobleseis.inspect('net/table.js').then((m) => m.move('{move}', true))")


@step(lambda walk, phone: bool(phone.current and _match_of(walk, phone)) * 2)
async def change_face(walk, phone):
    walk.note(phone, "changes their face on another device")
    api, has_one = await phone.api(), phone.player in walk.truth.faces
    with ignoring("quiet"):
        await (api.drop_face() if has_one else api.choose_face("cap", 3))


def _quiet_table_of(walk, phone):
    seats = sorted(seat for seat in walk.truth.seats() if seat[0] == walk.owners.get(phone))
    return next((id for _, id in seats if walk.truth.tables[id].deadline is None), None)


@step(lambda walk, phone: bool(_quiet_table_of(walk, phone)) * 2)
async def keep_up(walk, phone):
    walk.note(phone, "waits until the server looks at their table")
    await walk.world.keep_up(_quiet_table_of(walk, phone))


def _is_searching(walk, phone):
    place = walk.truth.locations.get(walk.owners.get(phone))
    return bool(
        place and place.ticket and (place.ticket.queue != "clasificatoria" or not place.online)
    )


@step(lambda walk, phone: _is_searching(walk, phone) * 3)
async def wait_in_queue(walk, phone):
    walk.note(phone, "waits until bots fill the queues")
    await walk.world.let_queues_wait()


def _offer_of(walk, phone):
    place = walk.truth.locations.get(walk.owners.get(phone))
    return place and place.offer


@step(lambda walk, phone: bool(_offer_of(walk, phone)))
async def let_offer_lapse(walk, phone):
    walk.note(phone, "sees the time to accept the table run out")
    await walk.world.let_offer_lapse(_offer_of(walk, phone).id)


def _wish_to_moderate(walk, phone):
    """A sanction is rare, and soon undone."""
    player = walk.owners.get(phone)
    place = walk.truth.locations.get(player)
    return 0 if not (place and place.person) else 4 if player in walk.sanctions else 1


@step(_wish_to_moderate)
async def moderate(walk, phone):
    player, moderation = walk.owners[phone], walk.moderator.moderation
    if action := walk.sanctions.pop(player, None):
        walk.note(phone, "has their sanction undone")
        await moderation.undo(action)
    else:
        kind = walk.rng.choice(["warn", "mute", "bar"])
        walk.note(phone, f"is sanctioned: {kind}")
        walk.sanctions[player] = (await moderation.sanction(kind, "other", player=player)).action


def _others(walk, phone):
    people = {player for player, place in walk.truth.locations.items() if place.person}
    player = walk.owners.get(phone)
    others = (walk.owners.get(other) for other in walk.phones)
    return [other for other in others if player in people and other in people - {player}]


# The way to a block through the screens is long, and a block that stayed would keep tables empty.
@step(lambda walk, phone: 0 if walk.truth.blocks or not _others(walk, phone) else 1)
async def block(walk, phone):
    other = walk.rng.choice(_others(walk, phone))
    walk.note(phone, f"blocks {walk.name_of(other)} on another device")
    await walk.world.block(walk.owners[phone], other)


def _blocked_by(walk, phone):
    return sorted(other for one, other in walk.truth.blocks if one == walk.owners.get(phone))


@step(lambda walk, phone: bool(_blocked_by(walk, phone)) * 12)
async def unblock(walk, phone):
    other = _blocked_by(walk, phone)[0]
    walk.note(phone, f"unblocks {walk.name_of(other)} on another device")
    await walk.world.unblock(walk.owners[phone], other)
