"""What must hold after every step.

A check is a function of the walk that yields a sentence for each fault. One under `@always` is
asked once a step. One under `@eventually` is about what a screen shows: it is asked for each phone
that is online and hearing the server, and again for a while before it is believed. One under
`@asking` is asked once a step, and makes requests of its own.
"""

from collections import Counter
from itertools import combinations

from dobleseis.engine.table.kinds import Duplicate
from dobleseis.engine.table.open_tables import open_listing
from dobleseis.engine.table.vacancies import vacancy_at
from tests.harness.nodes import AT_FULL_SPEED
from tests.walk.custody import lost_parties, lost_roles, lost_seats
from tests.walk.refusals import NEVER_EXCUSED, is_unforeseeable

ALWAYS = [lost_seats, lost_roles, lost_parties]
EVENTUALLY = []
ASKING = []
PLACES = ("/", "/today", "/compete", "/friends")


def always(check):
    ALWAYS.append(check)
    return check


def eventually(check):
    EVENTUALLY.append(check)
    return check


def asking(check):
    ASKING.append(check)
    return check


@always
def logged_errors(walk):
    for phone in walk.phones:
        yield from (f"{phone.name}'s console: {error}" for error in phone.errors)
    yield from (f"the server's log: {error}" for error in walk.world.errors)


@always
def foreseeable_refusals(walk):
    for phone in walk.phones:
        for refusal in phone.refused:
            could_know = phone is walk.informed_presser and not is_unforeseeable(
                walk, phone, refusal
            )
            if could_know or refusal["code"] in NEVER_EXCUSED:
                yield f"{phone.name} was refused: {refusal}, having sent {phone.sent}"


@always
def blocks_keep_people_apart(walk):
    """A block leaves alone two who already sit together."""
    new_seats = walk.truth.seats() - walk.before.seats()
    for pair in walk.before.blocks & walk.truth.blocks:
        for player, id in new_seats:
            if player in pair and set(pair) <= walk.truth.tables[id].play.setup.people().keys():
                yield f"{walk.name_of(player)} sat down at {id} in spite of a block"


@always
def contacts_hold(walk):
    truth = walk.truth
    for one, other in truth.friends:
        if other in truth.locations and (other, one) not in truth.friends:
            yield f"{walk.name_of(one)} has a friend who does not have them"
    for one, other in truth.blocks:
        party = truth.locations[one].party
        together = party and any(member.player == other for member in party.members)
        if together or (one, other) in truth.friends:
            yield f"{walk.name_of(one)} is still with {walk.name_of(other)}, whom they blocked"


@eventually
def seats_agree(walk, phone):
    screen, table = phone.screen, walk.table_shown(phone)
    if not (screen.seats and screen.path.startswith(("/t/", "/j/"))):
        return
    if table is None:
        if screen.path.startswith("/t/"):
            yield f"{phone.name} sees a table that has closed"
        return
    setup = table.play.setup
    if sorted(shown["seat"] for shown in screen.seats) != list(range(len(setup.seats))):
        yield f"{phone.name} sees {screen.seats} at a table of {len(setup.seats)}"
        return
    people = {place.person.name for place in walk.truth.locations.values() if place.person}
    for shown in screen.seats:
        seat = setup.seats[shown["seat"]]
        if seat is None:
            # Someone who leaves a finished table keeps their name on it.
            right = shown["name"] is None or (setup.status == "finished" and "/t/" in screen.path)
        elif seat.person:
            place = walk.truth.locations.get(seat.person.player)
            right = shown["name"] == ((place and place.person) or seat.person).name
            # Someone who appears offline is named only to the people at their table.
            outsider = setup.seat_of(phone.player) is None
            hides = outsider and seat.person.player in walk.appeared_offline
            right |= hides and shown["name"] == "Name hidden"
        else:
            right = shown["name"] is not None and shown["name"] not in people
        mine = bool(seat and seat.person and seat.person.player == phone.player)
        if not right or shown["mine"] != mine:
            yield f"{phone.name} sees {shown}, where the server has {seat}"


@eventually
def line_agrees(walk, phone):
    table, screen = walk.table_shown(phone), phone.screen
    if table and screen.path.startswith("/t/") and not screen.dialog:
        shown = bool(screen.offers('"See the line"'))
        if shown != bool(table.play.setup.waiter(phone.player)):
            yield f"{phone.name} sees {'a' if shown else 'no'} place in line; the server differs"
    place = walk.truth.locations.get(phone.player)
    if place and place.waiting_at and not (place.table or place.practice):
        reminded = screen.path.startswith("/t/") or f"/t/{place.waiting_at}" in screen.links
        if not reminded:
            yield f"{phone.name} sees no sign of their place in line at {screen.path}"


@eventually
def party_agrees(walk, phone):
    place = walk.truth.locations.get(phone.player)
    if place and phone.screen.path == "/party":
        members = [member.name for member in place.party.members] if place.party else []
        shown = [name for name in phone.screen.party if name != "Your partner"]
        if shown != (members or [place.person.name]):
            yield f"{phone.name} sees a party of {shown}, where the server has {members}"


@eventually
def search_agrees(walk, phone):
    place, screen = walk.truth.locations.get(phone.player), phone.screen
    shown = screen.path == "/queue" or "/queue" in screen.links
    # While a table is on offer, its call takes the place of the link to the search.
    if shown != bool(place and place.ticket) and not (place and place.offer):
        yield f"{phone.name} {'sees a' if shown else 'sees no'} search; the server has {place}"


@eventually
def offer_agrees(walk, phone):
    place = walk.truth.locations.get(phone.player)
    asked = bool(place and place.offer and not place.offer.answered)
    if not phone.screen.dialog and bool(phone.screen.offers('"Accept"')) != asked:
        yield f"{phone.name} {'cannot' if asked else 'can'} accept a table; the server has {place}"


@always
def lists_agree(walk):
    """Drop-ins and the lobby find exactly the tables that have a seat for them."""
    for id, table in walk.truth.tables.items():
        due = {"vacancies": vacancy_at(id, table.play), "open_tables:listings": open_listing(table)}
        for key, entry in due.items():
            if bool(entry) != ((key, id) in walk.truth.listed):
                yield f"{id} {'is missing from' if entry else 'should not be in'} {key}"


@always
def practice_ends_with_the_search(walk):
    """If the search ends while its player is offline, the table is left to its upkeep instead."""
    for player, id in walk.truth.seats():
        earlier, place = walk.before.locations.get(player), walk.truth.locations.get(player)
        practised = earlier and earlier.online and earlier.practice == id
        if practised and place and place.online and place.table:
            yield f"{walk.name_of(player)} still practises at {id}, though seated at {place.table}"


@always
def nobody_waits_for_nobody(walk):
    places = walk.truth.locations.values()
    tickets = [at.ticket for at in places if at.ticket and at.ticket.queue != "clasificatoria"]
    for place in places:
        others = [each for each in tickets if place.ticket and each.mode == place.ticket.mode]
        if place.online and place.ticket in others and all(each.drop_in for each in others):
            yield f"{place.person.name} waits for a quick match, though others can drop in"


@always
def clocks_run_only_in_company(walk):
    for id, table in walk.truth.tables.items():
        setup, turn = table.play.setup, table.play.match.turn
        usual = setup.turn_ms == AT_FULL_SPEED["turn_ms"] and not setup.paused
        if not usual or setup.status != "playing" or turn is None or table.play.bot_at(turn):
            continue
        company = len(setup.people()) > 1 or bool(setup.waitlist) or setup.policy.quiet_hands
        if company != (table.deadline is not None):
            yield f"{id} has {'no clock in company' if company else 'a clock for someone alone'}"


@always
def slams_carry_no_signal(walk):
    for phone in walk.phones:
        for update in phone.slams:
            table = walk.before.tables.get(update["table"])
            ends_hand = any(event["type"] == "hand_ended" for event in update["events"])
            if table and table.play.setup.policy.quiet_hands and not ends_hand:
                yield f"{phone.name} heard a slam during a quiet hand"


@always
def a_group_has_one_table(walk):
    setups = (table.play.setup for table in walk.truth.tables.values())
    groups = Counter(setup.policy.group for setup in setups if setup.policy.group)
    yield from (f"a group has {count} tables" for count in groups.values() if count > 1)


@asking
async def rivalries_count_and_agree(walk):
    """Of two who have just played a whole match, each is told the other's side of one story."""
    phones = {phone.player: phone for phone in walk.phones}
    for id, table in walk.truth.tables.items():
        setup, earlier = table.play.setup, walk.before.tables.get(id)
        ended = earlier and (earlier.play.setup.status, setup.status) == ("playing", "finished")
        if not ended or setup.tenures:
            continue
        for one, other in combinations(sorted(setup.people().keys() & phones.keys()), 2):
            if {(one, other), (other, one)} & walk.truth.blocks:
                continue
            ours = await (await phones[one].api()).rivalry(other)
            theirs = await (await phones[other].api()).rivalry(one)
            walk.reach.counts["events"]["rivalries compared"] += 1
            if (ours.last_at or 0) < setup.started_at:
                yield f"the match at {id} is not in {walk.name_of(one)}'s rivalry: {ours}"
            elif (ours.together, ours.against.played, ours.against.wins) != (
                theirs.together,
                theirs.against.played,
                theirs.against.losses + theirs.against.lisas_taken,
            ):
                yield f"two sides of a rivalry differ: {ours} and {theirs}"


@asking
async def a_hidden_page_is_told_of_a_table(walk):
    for phone in walk.phones:
        was, now = (truth.locations.get(phone.player) for truth in (walk.before, walk.truth))
        offered = was and now and now.offer and not was.offer and not now.offer.answered
        devices = [each for each in walk.phones if each.player == phone.player]
        if offered and phone.hidden and devices == [phone] and not phone.inbox.notices:
            subscription = await (await phone.api()).push_subscription()
            if subscription and "table" in subscription.kinds:
                yield f"{phone.name} is put away, and got no notice of the table found"


@eventually
def a_new_face_reaches_the_table(walk, phone):
    table = walk.table_shown(phone)
    if table is None or table.play.setup.status != "playing" or phone.player is None:
        return
    if table.play.match.hand is None:
        # Faces are fetched only after the first tiles.
        return
    for player in walk.truth.faces ^ walk.before.faces:
        seat, chosen = table.play.setup.seat_of(player), player in walk.truth.faces
        shown = [each for each in phone.screen.seats if each["seat"] == seat and "face" in each]
        if player in walk.before.locations and shown and shown[0]["face"] != chosen:
            yield f"{phone.name} still sees the old face of {walk.name_of(player)}"


@eventually
def places_are_marked_and_home_is_plain(walk, phone):
    screen = phone.screen
    if screen.place != (screen.path if screen.path in PLACES else None):
        yield f"{phone.name} is at {screen.path}, and the bar of places marks {screen.place}"
    if screen.home_controls > 10:
        yield f"{phone.name} has {screen.home_controls} controls on the home screen"


@eventually
def large_text_can_be_read(walk, phone):
    yield from (f"{phone.name} cannot read {fault}" for fault in phone.screen.unreadable)


@eventually
def way_forward(walk, phone):
    screen = phone.screen
    if not screen.controls or screen.loading:
        yield f"{phone.name} has no way forward: {screen.path} is loading or offers nothing"
    place = walk.truth.locations.get(phone.player)
    table = place and walk.truth.tables.get(place.table or place.finished_table)
    if not table:
        return
    address = f"/t/{table.id}"
    if screen.path != address:
        if place.table and address not in screen.links:
            yield f"{phone.name} has no way back to their table from {screen.path}"
    elif not screen.dialog:
        needed = _control_needed(table.play, table.play.setup.seat_of(phone.player))
        if needed and not screen.offers(needed):
            yield f"{phone.name} is waited for, but is offered nothing like {needed}"


def _control_needed(play, seat):
    """A pattern for the control that the table is waiting for this seat to press."""
    setup = play.setup
    if seat is None:
        return "a seat, which their location says that they have"
    if setup.status == "waiting":
        return '"Start' if seat == setup.host else None
    if setup.status == "finished" and isinstance(setup.kind, Duplicate):
        return '"See the places"'
    if setup.status == "finished":
        return None if setup.seats[seat].rematch else '"((Unrated r|R)ematch|Play again|Next match)'
    if setup.paused:
        return '"Resume' if seat == setup.host else None
    if play.attendance[seat].away:
        return "I'm back"
    if play.match.turn == seat:
        return r'rack-slot\S*\.fits|"(Pass|Draw)'
    if play.shuffle and play.proofs and seat not in play.shuffle.ready:
        return '"Ready"'
    return None
