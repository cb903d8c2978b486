/** Which screen each address shows. The build lists these paths for the server, so write one to a line. */

import { Home } from "../home/home";
import { lazy } from "./lazy";

const Day = lazy(() => import("../daily/screen"), "DayScreen");
const Learn = lazy(() => import("../learn/screen"), "LearnScreen");
const Replay = lazy(() => import("../replay/screen"), "ReplayScreen");

export const ROUTES = {
  "/": Home,
  "/queue": lazy(() => import("../lobby/queue"), "QueueScreen"),
  "/party": lazy(() => import("../lobby/party"), "PartyScreen"),
  "/party/:code": lazy(() => import("../lobby/party"), "PartyInvitation"),
  "/ranked": lazy(() => import("../lobby/ranked"), "RankedScreen"),
  "/bots": lazy(() => import("../lobby/practice"), "PracticeScreen"),
  "/live": lazy(() => import("../lobby/live"), "LiveScreen"),
  "/today": lazy(() => import("../today/screen"), "TodayScreen"),
  "/compete": lazy(() => import("../compete/screen"), "CompeteScreen"),
  "/puzzles": lazy(() => import("../puzzles/screen"), "NextPuzzleScreen"),
  "/puzzles/:puzzle": lazy(() => import("../puzzles/screen"), "PuzzleScreen"),
  "/new": lazy(() => import("../room/create"), "CreateScreen"),
  "/code": lazy(() => import("../room/code"), "CodeScreen"),
  "/j/:invite": lazy(() => import("../room/invitation"), "InvitationScreen"),
  "/t/:table": lazy(() => import("../room/route"), "TableRoute"),
  "/tournaments": lazy(() => import("../tournaments/list"), "TournamentsScreen"),
  "/tournaments/new": lazy(() => import("../tournaments/create"), "NewTournamentScreen"),
  "/tournaments/:tournament": lazy(() => import("../tournaments/screen"), "TournamentScreen"),
  "/tournaments/:tournament/settings": lazy(() => import("../tournaments/create"), "TournamentSettingsScreen"),
  "/tournaments/:tournament/print": lazy(() => import("../tournaments/print"), "PrintScreen"),
  "/tournaments/:tournament/projector": lazy(() => import("../tournaments/projector"), "ProjectorScreen"),
  "/daily/:mode": Day,
  "/daily/:mode/:day": Day,
  "/hands/:match/:seat": lazy(() => import("../daily/screen"), "HandsScreen"),
  "/m/:match": Replay,
  "/replay": Replay,
  "/p/:player": lazy(() => import("../players/profile"), "ProfileScreen"),
  "/friends": lazy(() => import("../friends/screen"), "FriendsScreen"),
  "/f/:player": lazy(() => import("../friends/finding"), "FriendLinkScreen"),
  "/groups": lazy(() => import("../groups/list"), "GroupsScreen"),
  "/groups/new": lazy(() => import("../groups/form"), "NewGroupScreen"),
  "/groups/:group": lazy(() => import("../groups/screen"), "GroupScreen"),
  "/groups/:group/settings": lazy(() => import("../groups/form"), "GroupSettingsScreen"),
  "/g/:group": lazy(() => import("../groups/screen"), "GroupLink"),
  "/leaders": lazy(() => import("../players/leaders"), "LeadersScreen"),
  "/account": lazy(() => import("../account/screen"), "AccountScreen"),
  "/settings": lazy(() => import("../account/settings"), "SettingsScreen"),
  "/about": lazy(() => import("../about/screen"), "AboutScreen"),
  "/moderation": lazy(() => import("../moderation/page/screen"), "ModerationScreen"),
  "/moderation/players/:player": lazy(() => import("../moderation/page/history"), "HistoryScreen"),
  "/pad": lazy(() => import("../pad/screen"), "PadScreen"),
  "/pad/:pad": lazy(() => import("../pad/table"), "TablePadScreen"),
  "/clubs": lazy(() => import("../clubs/list"), "ClubsScreen"),
  "/clubs/new": lazy(() => import("../clubs/form"), "NewClubScreen"),
  "/clubs/:club": lazy(() => import("../clubs/screen"), "ClubScreen"),
  "/clubs/:club/settings": lazy(() => import("../clubs/form"), "ClubSettingsScreen"),
  "/learn": Learn,
  "/learn/:topic": Learn,
};
