"""Imposing, lifting and ending a player's sanctions. It needs only Redis, as the command line does.

Sanctions of one kind may overlap. Each is lifted by itself, and the longest decides.
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from dobleseis.errors import Refused
from dobleseis.features.accounts.censor import Withheld
from dobleseis.features.accounts.restrictions import renamed_since
from dobleseis.features.accounts.storage import BANNED, Ban, refusal
from dobleseis.features.history.refunds import refund_entry
from dobleseis.features.moderation.bodies import Sanction, SanctionKind, SanctionNews
from dobleseis.features.moderation.entries import Logged, Subject, log_entry
from dobleseis.features.moderation.storage import Held, SanctionStore, Writing
from dobleseis.identity import PlayerId
from dobleseis.infra.journal.storage import new_entry
from dobleseis.infra.redis.store import RedisStore
from dobleseis.infra.writes import attempts

_RESTRICTIONS: dict[SanctionKind, str] = {"mute": "muted", "bar": "barred", "rename": "name_locked"}


SAME_SANCTION_MS = 5 * 60_000
"""A sanction like one given this recently is taken for that one, sent again."""


class AlreadyGiven(Exception):
    def __init__(self, sanction: Sanction) -> None:
        self.sanction = sanction


@dataclass(slots=True)
class _Draft:
    held: Held
    name: str
    sanctions: list[Sanction]
    entries: list[Mapping[str, object]] = field(default_factory=list)
    refunds: bool = False
    """Whether the player's recent rivals are to get their points back."""

    def by_operator(self, kind: SanctionKind) -> Logged:
        about = Subject(player=self.held.player, name=self.name)
        return Logged(at=self.held.now, kind=kind, moderator=None, about=about, reason="other")

    def in_force(self, kind: SanctionKind) -> list[Sanction]:
        return [s for s in self.sanctions if s.kind == kind and s.status == "in_force" and _own(s)]

    def impose(self, logged: Logged) -> None:
        sanction = sanction_of(logged)
        self.sanctions.insert(0, sanction)
        self.entries.append(log_entry(logged))
        self.refunds |= logged.kind == "bar" or (logged.kind, logged.reason) == ("ban", "cheating")
        if sanction.new_name and _own(sanction):
            self.name = sanction.new_name

    def lift(self, sanction: Sanction, undo: Logged) -> None:
        others = [each for each in self.sanctions if each.action != sanction.action]
        self.sanctions = [replace(sanction, status="undone", seen=False), *others]
        self.entries.append(log_entry(undo))
        if sanction.old_name and _own(sanction):
            if self.name != sanction.new_name:
                raise renamed_since()
            self.name = sanction.old_name


class Sanctions:
    def __init__(self, store: RedisStore) -> None:
        self._store = SanctionStore(store)

    async def of(self, player: PlayerId) -> tuple[Sanction, ...]:
        """The sanctions that the player is shown: those in force, or not yet seen."""
        (sanctions,) = await self._store.of_several([player])
        return told(sanctions)

    async def impose(self, player: PlayerId, logged: Logged) -> None:
        """Gives a sanction. If it renamed a club or a tournament, this only tells the owner.

        Raises `AlreadyGiven`.
        """

        def impose(draft: _Draft) -> None:
            check_not_given(draft.sanctions, logged)
            draft.impose(logged)

        await self._change(player, impose)

    async def lift(self, player: PlayerId, sanction: Sanction, undo: Logged) -> None:
        def lift(draft: _Draft) -> None:
            stored = next((s for s in draft.sanctions if s.action == sanction.action), None)
            if _own(sanction) and not (stored and _can_be_lifted(stored)):
                raise not_undoable()
            draft.lift(sanction, undo)

        await self._change(player, lift)

    async def set_banned(self, player: PlayerId, banned: bool) -> None:
        """For the operator: a ban with no end, or an end to every ban."""

        def decide(draft: _Draft) -> None:
            bans = draft.in_force("ban")
            if banned and all(ban.until for ban in bans):
                draft.impose(draft.by_operator("ban"))
            for ban in () if banned else bans:
                about = Subject(player=player, name=draft.name)
                at = draft.held.now
                undo = Logged(at=at, kind="undo", moderator=None, about=about, undoes=ban.action)
                draft.lift(ban, undo)

        await self._change(player, decide)

    async def mark_seen(self, player: PlayerId, actions: Collection[str]) -> None:
        def mark(draft: _Draft) -> None:
            draft.sanctions = [
                replace(each, seen=True) if each.action in actions else each
                for each in draft.sanctions
            ]

        await self._change(player, mark)

    async def settle(self, player: PlayerId) -> None:
        """Ends the player's sanctions that have run out."""
        await self._change(player, lambda draft: None)

    async def restate(self, player: PlayerId, logged: Sanction | None = None) -> None:
        """For stores that have disagreed. Tells SQL again whether the player is unranked.

        First takes over a sanction from the log, unless Redis has it and it was never undone.
        """

        def restate(draft: _Draft) -> None:
            others = [
                each for each in draft.sanctions if not logged or each.action != logged.action
            ]
            if logged and (logged.status == "undone" or others == draft.sanctions):
                draft.sanctions = [replace(logged, seen=logged.status != "in_force"), *others]
            unranked = bool(draft.in_force("ban") or draft.in_force("bar"))
            draft.entries.append(new_entry(BANNED, Ban(player, unranked), {player: ""}))

        await self._change(player, restate)

    async def adopt_old_bans(self) -> None:
        async for player in self._store.all_banned():
            await self.settle(player)

    async def _change(self, player: PlayerId, decide: Callable[[_Draft], None]) -> None:
        async for _ in attempts():
            if (held := await self._store.read(player)) is None:
                raise refusal("not_found")
            draft = _Draft(held, held.name, [_as_of(held.now, each) for each in held.sanctions])
            # The first release stored a ban as the field `banned` alone.
            if held.banned and not any(each.kind == "ban" for each in held.sanctions):
                draft.impose(draft.by_operator("ban"))
            decide(draft)
            if await self._store.write(held, _writing(draft)):
                return


def sanction_of(logged: Logged) -> Sanction:
    assert logged.reason
    assert logged.kind in ("warn", "rename", "mute", "bar", "ban")
    return Sanction(
        action=logged.action,
        kind=logged.kind,
        reason=logged.reason,
        note=logged.note,
        at=logged.at,
        until=logged.until,
        status="in_force",
        seen=False,
        old_name=logged.about.name if logged.kind == "rename" else None,
        new_name=logged.new_name,
        club=logged.about.club,
        tournament=logged.about.tournament,
    )


def check_not_given(sanctions: Iterable[Sanction], logged: Logged) -> None:
    """Raises `AlreadyGiven`. A rename with no new name yet is like any other rename."""

    def terms(of: Sanction) -> tuple[object, ...]:
        return of.kind, of.reason, of.note, of.until and of.until - of.at, of.club, of.tournament

    new = sanction_of(logged)
    for old in sanctions:
        recent = old.status == "in_force" and new.at - old.at < SAME_SANCTION_MS
        if recent and terms(old) == terms(new) and new.new_name in (None, old.new_name):
            raise AlreadyGiven(old)


def told(sanctions: Iterable[Sanction]) -> tuple[Sanction, ...]:
    return tuple(each for each in sanctions if each.status == "in_force" or not each.seen)


def not_undoable() -> Refused:
    return Refused("wrong_state", "that has ended, or cannot be undone", reason="not_undoable")


def _own(sanction: Sanction) -> bool:
    """Whether it is on the player, and not on their club or tournament."""
    return not (sanction.club or sanction.tournament)


def _withholds_a_name(sanction: Sanction) -> bool:
    """A rename ends its lock, but the old name stays off public pages."""
    return sanction.kind == "rename" and sanction.status != "undone" and _own(sanction)


def _can_be_lifted(sanction: Sanction) -> bool:
    return sanction.status == "in_force" or _withholds_a_name(sanction)


def _as_of(now: int, sanction: Sanction) -> Sanction:
    over = sanction.status == "in_force" and sanction.until is not None and sanction.until <= now
    return replace(sanction, status="ended") if over else sanction


def _last_end(sanctions: Sequence[Sanction]) -> int:
    """When the last of the sanctions ends, or 0 if one of them never does."""
    ends = [each.until or 0 for each in sanctions]
    return max(ends) if all(ends) else 0


def _writing(draft: _Draft) -> Writing:
    held, banned = draft.held, bool(draft.in_force("ban"))
    restrictions = {
        restriction: _last_end(in_force)
        for kind, restriction in _RESTRICTIONS.items()
        if (in_force := draft.in_force(kind))
    }
    entries, unranked = list(draft.entries), banned or "barred" in restrictions
    if unranked != (held.banned or held.barred):
        ban, key = Ban(held.player, unranked), f"ban:{held.player}"
        entries.append(new_entry(BANNED, ban, {held.player: ""}, key, owner=held.player))
    if draft.refunds:
        entries.append(refund_entry(held.player, held.now))
    renames = list(filter(_withholds_a_name, draft.sanctions))
    withheld = Withheld(
        banned=banned,
        replaced=[each.old_name or "" for each in renames],
        name=(renames[0].new_name or "") if renames else "",
    )
    ends = [each.until for each in draft.sanctions if each.status == "in_force" and each.until]
    news = told(draft.sanctions)
    return Writing(
        sanctions=[each for each in draft.sanctions if each in news or each in renames],
        name=draft.name,
        restrictions=restrictions | ({"banned": 1} if banned else {}),
        withheld=withheld if banned or renames else None,
        due=min(ends, default=None),
        news=SanctionNews(sanctions=news) if news != told(held.sanctions) else None,
        entries=entries,
    )
