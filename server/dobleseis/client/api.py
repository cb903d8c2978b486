"""The HTTP half of the client: accounts, friends, profiles, leaderboards and records."""

from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from typing import Any
from urllib.parse import quote

import aiohttp
from pydantic import ValidationError

from dobleseis.client.calls import Calls
from dobleseis.client.club import ClubApi
from dobleseis.client.group import GroupApi
from dobleseis.client.moderation import ModerationApi
from dobleseis.client.tournament import TournamentApi
from dobleseis.encoding import decode
from dobleseis.engine.protocol.listings import Invitation, LiveTable, PartyInvitation
from dobleseis.engine.protocol.lobby import Lobby
from dobleseis.engine.protocol.review import Review, ReviewProgress
from dobleseis.engine.rules.decoding import LARGEST_FILE
from dobleseis.engine.rules.record import Record
from dobleseis.errors import Error, Refused
from dobleseis.features.accounts.bodies import (
    PROGRAM_HEADER,
    Me,
    RecoveryCode,
    RecoveryStatus,
    SignedIn,
)
from dobleseis.features.analysis.skill.bodies import MatchSkill, Skill, SkillProgress
from dobleseis.features.clubs.bodies import Club, ClubSummary, MyClubs
from dobleseis.features.daily.bodies import Daily, MatchHands
from dobleseis.features.export.bodies import MyData
from dobleseis.features.faces.bodies import Face, Faces, Look
from dobleseis.features.friends.bodies import (
    Contact,
    Contacts,
    FriendList,
    Friendship,
    InvitationReach,
    InvitedTo,
)
from dobleseis.features.groups.bodies import Group, GroupSummary, MyGroups
from dobleseis.features.history.bodies import History, Leaderboard, Partners, Profile, RatingHistory
from dobleseis.features.moderation.bodies import MySanctions, Offence, ReportFiled, Sanction
from dobleseis.features.pictures.bodies import SharedScore
from dobleseis.features.programs.bodies import ProgramToken, ProgramTokens
from dobleseis.features.push.bodies import MyPush, PushKey, PushSubscription, Reach
from dobleseis.features.puzzles.bodies import Puzzle, PuzzleVerdict
from dobleseis.features.rivals.bodies import Rivalries, Rivalry, Scorecard
from dobleseis.features.site.about_bodies import Site
from dobleseis.features.tournaments.bodies import (
    MyTournament,
    MyTournaments,
    ScorePad,
    TemplateTerms,
    Tournament,
    TournamentList,
    TournamentSummary,
    TournamentTemplates,
)
from dobleseis.identity import Scope

_TIMEOUT = aiohttp.ClientTimeout(connect=60, sock_read=60)


class Api(Calls):
    """A server's HTTP routes, as the owner of `token`. A refusal raises `Refused`.

    Each call makes its own connection, so there is nothing to close.
    """

    def __init__(self, url: str, token: str | None = None, *, program: bool = True) -> None:
        """`url` is the server's address, or that of its socket."""
        super().__init__(self._request)
        url = url.rstrip("/")
        self._url = "http" + url[2:].removesuffix("/ws") if url.startswith("ws") else url
        self.token = token
        self.program = program
        """Whether it tells the server that it is a program."""
        self.moderation = ModerationApi(self._send)

    async def register(self, username: str, password: str) -> SignedIn:
        """Makes this guest an account, and goes on with the new token."""
        return await self._enter("accounts", username, False, password=password)

    async def sign_in(self, username: str, password: str, even_if_banned: bool = False) -> SignedIn:
        """Goes on with the new token. If banned, it serves `sanctions`, `my_data`, `delete_me`."""
        return await self._enter("sessions", username, even_if_banned, password=password)

    async def sign_out(self) -> None:
        await self._do("DELETE", "sessions")
        self.token = None

    async def me(self) -> Me:
        return await self._get(Me, "me")

    async def choose_face(self, look: Look, skin: int) -> None:
        """`skin` goes from 1, the lightest, to 5."""
        await self._do("PUT", "me", "face", look=look, skin=skin)

    async def drop_face(self) -> None:
        await self._do("DELETE", "me", "face")

    async def faces(self, *players: str) -> dict[str, Face]:
        """Of those among up to 50 players who have chosen one."""
        return (await self._get(Faces, "faces", players=",".join(players))).faces

    async def change_password(self, password: str, new_password: str) -> None:
        await self._do("PUT", "me", "password", password=password, new_password=new_password)

    async def recover(
        self, username: str, recovery_code: str, new_password: str, even_if_banned: bool = False
    ) -> SignedIn:
        """Spends the code, and goes on with the new token. The answer has the next code."""
        proof = {"recovery_code": recovery_code, "new_password": new_password}
        return await self._enter("recoveries", username, even_if_banned, **proof)

    async def new_recovery_code(self, password: str) -> str:
        """The one before it stops working."""
        made = await self._ask(RecoveryCode, "POST", "me", "recovery-code", password=password)
        return made.recovery_code

    async def recovery_code_made_at(self) -> int | None:
        return (await self._get(RecoveryStatus, "me", "recovery-code")).made_at

    async def make_token(
        self, name: str, scopes: Sequence[Scope] = ("read", "play")
    ) -> ProgramToken:
        """Give its `token` to the program, in place of the account's password."""
        return await self._ask(ProgramToken, "POST", "me", "tokens", name=name, scopes=scopes)

    async def tokens(self) -> tuple[ProgramToken, ...]:
        return (await self._get(ProgramTokens, "me", "tokens")).tokens

    async def revoke_token(self, id: str) -> None:
        await self._do("DELETE", "me", "tokens", id)

    async def become_program(self, password: str) -> None:
        """Makes this account a program's, which cannot be undone."""
        await self._do("PUT", "me", "program", password=password)

    async def my_data(self) -> MyData:
        return await self._get(MyData, "me", "data")

    async def delete_me(self, password: str = "") -> None:
        """For good. A guest has no password to give."""
        await self._do("DELETE", "me", password=password)
        self.token = None

    async def friends(self) -> FriendList:
        return await self._get(FriendList, "me", "friends")

    async def add_friend(self, player: str) -> Friendship:
        """Asks, or accepts if that player has asked."""
        return await self._ask(Friendship, "PUT", "me", "friends", player)

    async def remove_friend(self, player: str) -> None:
        """Withdraws a request, refuses one, or ends a friendship."""
        await self._do("DELETE", "me", "friends", player)

    async def block(self, player: str) -> None:
        await self._do("PUT", "me", "blocks", player)

    async def unblock(self, player: str) -> None:
        await self._do("DELETE", "me", "blocks", player)

    async def blocked(self) -> tuple[Contact, ...]:
        return (await self._get(Contacts, "me", "blocks")).players

    async def recent_players(self) -> tuple[Contact, ...]:
        return (await self._get(Contacts, "me", "recent")).players

    async def find_players(self, name: str) -> tuple[Contact, ...]:
        return (await self._get(Contacts, "me", "search", name=name)).players

    async def appear_offline(self, hidden: bool = True) -> None:
        await self._do("PUT", "me", "visibility", appear_offline=hidden)

    async def invite(self, friend: str, to: InvitedTo, seat: int | None = None) -> None:
        """To the party that this player is in, or to the private table where they sit."""
        await self._do("POST", "me", "friends", friend, "invitation", to=to, seat=seat)

    async def invitation_reach(self, friend: str) -> Reach:
        """What has become of the latest invitation to that friend. While `sending`, call again."""
        return (await self._get(InvitationReach, "me", "friends", friend, "invitation")).reached

    async def push_key(self) -> str:
        return (await self._get(PushKey, "push")).key

    async def subscribe_to_push(self, subscription: Mapping[str, Any], **choices: Any) -> None:
        """Takes a browser's subscription. `choices` are `kinds`, `language` and `time_zone`."""
        await self._do("PUT", "me", "push", **subscription, **choices)

    async def push_subscription(self) -> PushSubscription | None:
        return (await self._get(MyPush, "me", "push")).subscription

    async def unsubscribe_from_push(self) -> None:
        await self._do("DELETE", "me", "push")

    async def answer_invitation(self, friend: str, accept: bool) -> None:
        """Removes the invitation. `Client.accept_invitation` also joins the party or the table."""
        await self._do("POST", "me", "invitations", friend, accept=accept)

    async def report(self, reason: Offence, **fields: Any) -> str:
        """`fields` are the others of `NewReport`: `player=…, table=…`. Returns the report's id."""
        return (await self._ask(ReportFiled, "POST", "reports", reason=reason, **fields)).report

    async def sanctions(self) -> tuple[Sanction, ...]:
        """This player's own: those in force or not yet seen."""
        return (await self._get(MySanctions, "me", "sanctions")).sanctions

    async def mark_sanctions_seen(self, *actions: str) -> None:
        await self._do("POST", "me", "sanctions", "seen", actions=actions)

    async def create_club(self, name: str, **settings: Any) -> ClubApi:
        """`settings` are the other fields of `ClubSettings`."""
        return self.club((await self._ask(Club, "POST", "clubs", name=name, **settings)).club)

    def club(self, id: str) -> ClubApi:
        return ClubApi(self._send, id)

    async def my_clubs(self) -> tuple[ClubSummary, ...]:
        return (await self._get(MyClubs, "me", "clubs")).clubs

    async def hand_clubs_to(self, account_token: str) -> None:
        """For a guest who signs in to an account, which gets their clubs, groups and rivals."""
        await self._do("POST", "me", "clubs", "handover", account_token=account_token)

    async def create_group(self, name: str = "", **settings: Any) -> GroupApi:
        """`settings` are the other fields of `NewGroup`: `rules=…`, or `table=…`."""
        return self.group((await self._ask(Group, "POST", "groups", name=name, **settings)).group)

    def group(self, id: str) -> GroupApi:
        return GroupApi(self._send, id)

    async def my_groups(self) -> tuple[GroupSummary, ...]:
        return (await self._get(MyGroups, "me", "groups")).groups

    async def rivalry(self, player: str) -> Rivalry:
        """This player's matches against that one and with them, private ones too."""
        return await self._get(Rivalry, "me", "rivals", player)

    async def rivals(self, among: Sequence[str] | None = None) -> tuple[Rivalry, ...]:
        """Those with whom this player has played most."""
        only = {} if among is None else {"among": ",".join(among)}
        return (await self._get(Rivalries, "me", "rivals", **only)).rivals

    async def private_totals(self) -> Scorecard:
        return await self._get(Scorecard, "me", "private-totals")

    async def match_picture(self, match: str, hand: int | None = None, lang: str = "es") -> bytes:
        """A PNG of the result, or of the capicúa or the like that ended `hand`."""
        query: dict[str, int | str] = {"hand": hand} if hand else {}
        return await self._file("matches", match, "picture", lang=lang, **query)

    async def share_daily(self, mode: str, day: str | None = None) -> SharedScore:
        """Its `share` lets anyone fetch `score_picture`."""
        return await self._ask(SharedScore, "POST", "daily", mode, "share", day=day)

    async def score_picture(self, share: str, lang: str = "es") -> bytes:
        return await self._file("scores", share, "picture", lang=lang)

    async def profile(self, player: str) -> Profile:
        return await self._get(Profile, "players", player)

    async def history(self, player: str, page: int = 1) -> History:
        return await self._get(History, "players", player, "matches", page=page)

    async def partners(self, player: str, page: int = 1) -> Partners:
        return await self._get(Partners, "players", player, "partners", page=page)

    async def ratings(self, player: str, mode: str) -> RatingHistory:
        return await self._get(RatingHistory, "players", player, "ratings", mode)

    async def mark_refunds_seen(self, total: int) -> None:
        """`total` is that of `Client.refunds`."""
        await self._do("POST", "me", "refunds", "seen", total=total)

    async def leaderboard(self, mode: str, page: int = 1) -> Leaderboard:
        return await self._get(Leaderboard, "leaderboards", mode, page=page)

    async def program_leaderboard(self, mode: str, page: int = 1) -> Leaderboard:
        return await self._get(Leaderboard, "leaderboards", mode, "programs", page=page)

    async def record(self, match: str) -> Record:
        return await self._get(Record, "matches", match)

    async def my_records(self, since: int = 0) -> AsyncIterator[Record]:
        """For `async for`: this player's matches that ended after `since`, the oldest first."""
        async with self._answer("GET", ("me", "records"), query={"since": since}) as response:
            async for line in response.content:
                yield decode(Record, line)

    async def review(self, match: str) -> Review | None:
        """Asks for a finished match's review. None until it is ready, so call again."""
        return (await self._ask(ReviewProgress, "POST", "matches", match, "review")).review

    async def match_skill(self, match: str) -> MatchSkill | None:
        """This player's accuracy and luck in a pairs match. None until graded, so call again."""
        return (await self._ask(SkillProgress, "POST", "me", "skill", match)).skill

    async def skill(self, player: str, mode: str) -> Skill:
        """Accuracy over a player's latest matches, and what to work on."""
        return await self._get(Skill, "players", player, "skill", mode)

    async def tables(self) -> list[LiveTable]:
        """The queue matches now in play."""
        return await self._get(list[LiveTable], "tables")

    async def lobby(self) -> Lobby:
        """How many are online, playing and searching, and the tables open to anyone."""
        return await self._get(Lobby, "lobby")

    async def daily(self, mode: str, day: str | None = None) -> Daily:
        """How today's deals went, or those of an earlier `day`, written as YYYY-MM-DD."""
        return await self._get(Daily, "daily", mode, **({"day": day} if day else {}))

    async def match_hands(self, match: str, seat: int = 0) -> MatchHands:
        """How it went for those who played that seat's hands."""
        return await self._get(MatchHands, "matches", match, "hands", seat=seat)

    async def next_puzzle(self, mode: str, theme: str | None = None) -> Puzzle:
        """One near this player's rating. It stays the next until it is answered."""
        themed = {"theme": theme} if theme else {}
        return await self._get(Puzzle, "puzzles", "next", mode=mode, **themed)

    async def puzzle_of_the_day(self, mode: str) -> Puzzle:
        return await self._get(Puzzle, "puzzles", "today", mode=mode)

    async def puzzle(self, puzzle: str) -> Puzzle:
        return await self._get(Puzzle, "puzzles", puzzle)

    async def answer_puzzle(self, puzzle: str, move: str, *later: str) -> PuzzleVerdict:
        """Only a first answer is rated. `later` are this player's next tiles, to play it out."""
        path = "puzzles", puzzle, "answer"
        return await self._ask(PuzzleVerdict, "POST", *path, move=move, later=later)

    async def site(self) -> Site:
        """Its name, contact and rules, and how long it keeps what."""
        return await self._get(Site, "site")

    async def invitation(self, invite: str) -> Invitation:
        return await self._get(Invitation, "invites", invite)

    async def party(self, code: str) -> PartyInvitation:
        return await self._get(PartyInvitation, "parties", code)

    async def create_tournament(self, **settings: Any) -> TournamentApi:
        """Needs an account, and a `name` or `copy_of`."""
        made = await self._ask(Tournament, "POST", "tournaments", **settings)
        return self.tournament(made.tournament)

    def tournament(self, tournament: str) -> TournamentApi:
        return TournamentApi(self._send, tournament)

    async def tournaments(self) -> tuple[TournamentSummary, ...]:
        """Those that are listed, and open or running."""
        return (await self._get(TournamentList, "tournaments")).tournaments

    async def tournament_templates(self, goal: int = 200) -> tuple[TemplateTerms, ...]:
        """The settings that each `template` stands for, in a game to `goal`."""
        return (await self._get(TournamentTemplates, "tournament-templates", goal=goal)).templates

    async def my_tournaments(self) -> tuple[MyTournament, ...]:
        return (await self._get(MyTournaments, "me", "tournaments")).tournaments

    async def score_pad(self, pad: str) -> ScorePad:
        return await self._get(ScorePad, "pads", pad)

    async def write_score_pad(
        self,
        pad: str,
        sheet: str,
        revision: int,
        entries: Sequence[Mapping[str, str | int]],
        final: bool = False,
    ) -> ScorePad:
        """`entries` is the whole sheet, each a `{kind, side, points}`."""
        body = {"sheet": sheet, "revision": revision, "entries": entries, "final": final}
        return await self._ask(ScorePad, "PUT", "pads", pad, **body)

    async def _enter(self, route: str, name: str, even_if_banned: bool, **proof: str) -> SignedIn:
        body = {"username": name, "even_if_banned": even_if_banned, **proof}
        signed_in = await self._ask(SignedIn, "POST", route, **body)
        self.token = signed_in.token
        return signed_in

    async def _request(
        self,
        method: str,
        path: Sequence[str | int],
        body: dict[str, Any] | None = None,
        query: dict[str, int | str] | None = None,
    ) -> bytes:
        async with self._answer(method, path, body, query) as response:
            return await response.read()

    @asynccontextmanager
    async def _answer(
        self,
        method: str,
        path: Sequence[str | int],
        body: dict[str, Any] | None = None,
        query: dict[str, int | str] | None = None,
    ) -> AsyncIterator[aiohttp.ClientResponse]:
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        if self.program:
            headers[PROGRAM_HEADER] = "true"
        async with aiohttp.request(
            method,
            "/".join([self._url, "api", *(quote(str(part), safe="") for part in path)]),
            params=query,
            json=body,
            headers=headers,
            timeout=_TIMEOUT,
            # So that the longest record fits in a line.
            read_bufsize=LARGEST_FILE,
        ) as response:
            if not response.ok:
                raise await _refusal(response)
            yield response


async def _refusal(response: aiohttp.ClientResponse) -> Refused:
    try:
        error = decode(Error, await response.read())
    except ValidationError:
        return Refused("unavailable", f"HTTP {response.status} {response.reason}")
    return Refused(error.code, error.message, **error.details)
