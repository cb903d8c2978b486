// Written by scripts/generate_types.py from the server's messages. Do not edit.

export interface Rules {
  mode: string;
  goal: number | null;
  [option: string]: string | number | boolean | null;
}

export interface AcceptTable {
  id?: string | number | null;
  type: "queue.accept";
  offer: string;
}

export interface AccuracyPoint {
  match: string;
  at: number;
  accuracy: number;
}

export type ActKind =
  | "settings_changed"
  | "helper_added"
  | "helper_removed"
  | "entrants_added"
  | "entrant_removed"
  | "entrant_renamed"
  | "checked_in"
  | "checked_out"
  | "withdrawn"
  | "reinstated"
  | "disqualified"
  | "requalified"
  | "substituted"
  | "seeded"
  | "round_paired"
  | "round_started"
  | "round_taken_back"
  | "pairing_changed"
  | "pairing_remade"
  | "date_set"
  | "time_extended"
  | "grace_extended"
  | "time_called"
  | "paused"
  | "resumed"
  | "result_entered"
  | "result_corrected"
  | "result_cleared"
  | "result_reported"
  | "result_confirmed"
  | "report_withdrawn"
  | "match_restarted"
  | "walkover"
  | "foul"
  | "table_by_hand"
  | "table_online"
  | "penalty_given"
  | "penalty_lifted"
  | "announced"
  | "announcement_removed"
  | "pads_renewed"
  | "finished";

export type ActionKind =
  | "warn"
  | "rename"
  | "mute"
  | "bar"
  | "ban"
  | "close_report"
  | "close_flag"
  | "undo"
  | "promote"
  | "demote";

export type Activity = "offline" | "online" | "searching" | "playing";

export interface AddBot {
  id?: string | number | null;
  table: string;
  type: "table.add_bot";
  seat: number;
  bot?: "simple" | "club" | "maestro";
}

export interface AddressSharer {
  player: string;
  name: string;
  addresses: number;
  last_at: number;
}

export type Admission = "open" | "approval";

export interface Alive {
  type: "alive";
  several_nodes: boolean;
}

export interface AnswerProposal {
  id?: string | number | null;
  instead_of?: string | null;
  drop_in?: boolean;
  confirm?: boolean;
  type: "party.answer";
  accept: boolean;
}

export interface AnswerRequest {
  id?: string | number | null;
  table: string;
  type: "table.answer";
  player: string;
  accept: boolean;
}

export interface AskHint {
  id?: string | number | null;
  table: string;
  type: "table.hint";
}

export interface AskOdds {
  id?: string | number | null;
  table: string;
  type: "table.odds";
}

export interface AtTable {
  id?: string | number | null;
  table: string;
}

export interface Back {
  id?: string | number | null;
  table: string;
  type: "table.back";
}

export type Batida = "simples" | "carroca" | "la_e_lo" | "cruzada";

export interface BecomingProgram {
  password: string;
}

export interface BlockCount {
  ours: number;
  theirs: number;
}

export interface Bonus {
  kind: BonusKind;
  seat: number;
  points: number;
}

export type BonusKind =
  | "salida"
  | "paso_corrido"
  | "capicua"
  | "chuchazo"
  | "block"
  | "premio"
  | "cinco"
  | "doubles";

export interface BonusPaid {
  type: "bonus";
  kind: BonusKind;
  seat: number;
  points: number;
}

export interface BotRating {
  bot: "simple" | "club" | "maestro";
  rating: number;
}

export interface Bracket {
  stages: BracketTie[][];
  third_place: BracketTie | null;
  losers: BracketTie[][];
  finals: BracketTie[];
}

export type BracketPart = "winners" | "losers" | "third_place" | "final" | "second_final";

export interface BracketTie {
  entrants: [string | null, string | null];
  vacant: [boolean, boolean];
  wins: [number, number];
  decided: boolean;
  winner: string | null;
  tables: [number, number][];
}

export interface Catalogue {
  modes: ModeInfo[];
  presets: Preset[];
}

export interface Cause {
  reason: "cancelled" | "offline" | "left_party" | "declined" | "withdrawn" | "seated";
  player: string;
  name: string;
  missed?: boolean;
}

export interface ChancePoint {
  hand: number;
  move: number;
  chance: number;
}

export interface ChangedStandings {
  path: (string | number)[];
  rows: [number, Standing][];
}

export interface CheckedPair {
  partner: string;
  mode: string;
  matches: number;
  last_at: number;
}

export interface ChoiceAt {
  match: string;
  hand: number;
  move: number;
}

export interface ClockChange {
  table?: number | null;
  extend_ms?: number;
  extend_grace_ms?: number;
  call_time?: boolean;
}

export interface Club {
  club: string;
  name: string;
  members: number;
  role: ClubRole | null;
  applicants: number;
  declined: boolean;
  description: string;
  admission: Admission;
  rules: Rules;
  rules_suit_tournaments: boolean;
  turn_ms: number | null;
  clock: boolean;
  created_at: number;
  readable: boolean;
  roster: ClubMember[];
  seasons: Season[];
}

export interface ClubChanged {
  type: "club_changed";
  club: string;
  parts: ClubPart[];
  tables: ClubTable[];
  gone: string[];
  first: boolean;
  following: boolean;
}

export interface ClubClaim {
  player: string;
  claimant: string;
  person: string;
  declined: boolean;
}

export interface ClubMember {
  player: string;
  name: string;
  account: boolean;
  role: ClubRole;
  since: number;
}

export type ClubPart = "club" | "tournaments";

export interface ClubPeople {
  people: ClubPerson[];
  claims: ClubClaim[];
}

export interface ClubPerson {
  person: string;
  name: string;
  player: string | null;
  member: boolean;
  since: number;
  played: number;
  partner: string | null;
  merged_into: string | null;
  separable: boolean;
}

export type ClubRefusal =
  | "club_name"
  | "not_club_member"
  | "not_club_admin"
  | "not_club_owner"
  | "club_admin"
  | "club_owner_stays"
  | "club_full"
  | "too_many_applicants"
  | "too_many_clubs"
  | "too_many_club_tables"
  | "too_many_seasons"
  | "too_many_people"
  | "person_entered"
  | "person_is_player"
  | "person_is_member"
  | "person_merged"
  | "person_has_results"
  | "played_together"
  | "season_closed"
  | "no_such_person";

export interface ClubResult {
  club: string;
  match: string | null;
  tournament: string | null;
  at: number;
  sides: string[][];
  score: number[];
  winner: number;
  lisa: boolean;
}

export type ClubRole = "owner" | "admin" | "member" | "applicant";

export interface ClubSettings {
  name?: string;
  description?: string;
  admission?: Admission;
  rules?: { [key: string]: unknown };
  turn_ms?: number | null;
  clock?: boolean;
}

export interface ClubSummary {
  club: string;
  name: string;
  members: number;
  role: ClubRole | null;
  applicants: number;
  declined: boolean;
}

export interface ClubTable {
  table: string;
  invite: string | null;
  status: Status;
  mode: string;
  goal: number | null;
  seats: (SeatInfo | null)[];
  sides: number[];
  score: number[];
  spectators_allowed: boolean;
}

export interface ClubTables {
  tables: ClubTable[];
}

export interface ClubsData {
  memberships: ClubSummary[];
  results: ClubResult[];
  claims: ClubClaim[];
}

export type ColumnUse = "first" | "second" | "unused";

export interface Company {
  days: number;
  matches: number;
  opponents: RepeatedOpponent[];
  same_address: AddressSharer[];
  crowded: boolean;
}

export interface ComparedHand {
  points: number;
  percent: number;
  others: TablesWith[];
}

export interface Configure {
  id?: string | number | null;
  table: string;
  type: "table.configure";
  rules?: { [key: string]: unknown } | null;
  turn_ms?: number | null;
  clock?: boolean | null;
  spectators?: boolean | null;
  winner_stays?: boolean | null;
  public?: boolean | null;
}

export interface Contact {
  player: string;
  name: string;
  account: boolean;
  since: number | null;
}

export interface Contacts {
  players: Contact[];
}

export interface Contest {
  blocker: number;
  by: Decider;
  groups: number[][];
  weights: number[];
  tie: TieBreak | null;
  recount: number[] | null;
}

export interface Contribute {
  id?: string | number | null;
  table: string;
  type: "table.contribute";
  commitment: string;
  entropy: string;
  ready?: boolean;
  wait?: boolean;
}

export interface Contributed {
  type: "contributed";
  seat: number;
}

export interface Count {
  pips: number[];
  counted: number[];
  contest: Contest | null;
  doubled: boolean;
  rounded: boolean;
  losses: number[];
  extras: Extra[];
  bruk: boolean;
}

export interface CreateClubTable {
  id?: string | number | null;
  instead_of?: string | null;
  type: "club.create_table";
  club: string;
}

export interface CreateParty {
  id?: string | number | null;
  type: "party.create";
}

export interface CreateTable {
  id?: string | number | null;
  instead_of?: string | null;
  type: "table.create";
  rules: { [key: string]: unknown };
  turn_ms?: number | null;
  clock?: boolean;
  public?: boolean;
  bot?: "simple" | "club" | "maestro" | null;
}

export interface Credentials {
  username: string;
  password: string;
  even_if_banned?: boolean;
}

export type Criterion =
  | "disqualified"
  | "stage"
  | "bracket"
  | "group_rank"
  | "wins"
  | "difference"
  | "points"
  | "ratio"
  | "head_to_head"
  | "opponents_wins"
  | "lot";

export interface Daily {
  mode: string;
  hands: number;
  players: number;
  mine: DealsResult | null;
  everyone: DealsRanking;
  friends: DealsRanking | null;
  clubs: DealsRanking[];
  day: string;
  today: boolean;
  ends_at: number;
  practice: DealsResult | null;
  streak: number;
  week: DayResult[];
}

export interface Dates {
  play_at?: number | null;
  play_by?: number | null;
}

export interface DayResult {
  day: string;
  percent: number | null;
}

export type DealFault =
  | "match_over"
  | "hand_unfinished"
  | "wrong_seat_count"
  | "wrong_hand_size"
  | "tile_not_in_set"
  | "tile_twice"
  | "tile_missing";

export interface DealsPlace {
  place: number;
  percent: number;
  player: string | null;
  name: string;
  bot: "random" | "simple" | "learner" | "regular" | "club" | null;
  original: boolean;
}

export interface DealsRanking {
  place: number | null;
  of: number;
  leaders: DealsPlace[];
  club: string | null;
  club_name: string | null;
}

export interface DealsResult {
  hands: ComparedHand[];
  finished: boolean;
  percent: number | null;
}

export interface DealsTable {
  mode: string;
  hands: number;
  players: number;
  mine: DealsResult | null;
  everyone: DealsRanking;
  friends: DealsRanking | null;
  clubs: DealsRanking[];
}

export interface Dealt {
  type: "dealt";
  tiles: string[];
  counts: number[];
  stock_count: number;
}

export type Decider = "duel" | "team" | "lightest";

export interface Deletion {
  password?: string;
}

export interface Departed {
  type: "departed";
  seat: number;
  player: string;
  name: string;
  reason: Departure | "absent" | "moved_on";
}

export type Departure = "left" | "kicked" | "replaced" | "closed" | "closed_to_spectators";

export interface DeskControls {
  add_entrants: boolean;
  swap: number | null;
  take_back: number | null;
  clear: number[];
  relied_on: [number, number][];
  finish: boolean;
  delete: boolean;
}

export type Ending = "out" | "block" | "redeal" | "doubles";

export interface EntrantChanges {
  checked_in?: boolean | null;
  withdrawn?: boolean | null;
  seeking?: boolean | null;
  names?: string[] | null;
  roster?: (string | null)[] | null;
  disqualified?: boolean | null;
  reason?: string;
}

export interface EntrantList {
  entrants: string[][];
  roster?: ((string | null)[])[];
}

export interface Error {
  type: "error";
  code: ErrorCode;
  message: string;
  id: string | number | null;
  details: { [key: string]: string | number | null };
}

export type ErrorCode =
  | "account_required"
  | "already_registered"
  | "bad_credentials"
  | "bad_message"
  | "bad_name"
  | "bad_origin"
  | "bad_password"
  | "bad_record"
  | "bad_rules"
  | "bad_token"
  | "banned"
  | "busy"
  | "closed_to_spectators"
  | "cooldown"
  | "illegal_move"
  | "internal"
  | "name_taken"
  | "not_allowed"
  | "not_found"
  | "not_host"
  | "not_queued"
  | "not_seated"
  | "not_your_turn"
  | "partner_offline"
  | "party_full"
  | "party_required"
  | "paused"
  | "quiet"
  | "rate_limited"
  | "seat_taken"
  | "stale"
  | "table_full"
  | "too_large"
  | "unavailable"
  | "wrong_state";

export type Event =
  | TableChanged
  | Departed
  | Shuffling
  | Contributed
  | SeatReady
  | Dealt
  | Moved
  | BonusPaid
  | HandEnded
  | MatchEnded;

export interface Explanation {
  unseen: string[];
  passed: PassedOn[];
  holds: MustHold[];
  ends: [number, number];
  dead: number[];
  firme: number[];
  fitting: string[];
  cannot_play: number[];
  block: BlockCount | null;
  finishes: ("solver_out" | "partner_out" | "block")[];
}

export interface Extra {
  kind: "key" | "carried" | "one_all";
  points: number;
}

export interface Face {
  look: Look;
  skin: number;
}

export interface FaceChanged {
  type: "face";
  player: string;
  face: Face | null;
}

export interface Faces {
  faces: { [key: string]: Face };
}

export interface Figures {
  at: number;
  online: number;
  playing: number;
  people: OnlinePerson[];
  seats: SeatShare;
  queues: QueueWaits[];
  stores: StoreUse[];
}

export type FileFault =
  | "empty"
  | "too_large"
  | "too_deep"
  | "too_many_hands"
  | "cut_short"
  | "not_json"
  | "not_a_record"
  | "several_records"
  | "later_format"
  | "missing_field"
  | "repeated_field"
  | "bad_field"
  | "not_a_tile";

export interface Finding {
  score: number;
  threshold: number;
  flagged: boolean;
  moves: TellingMove[];
}

export interface FirstAnswer {
  puzzle: string;
  mode: string;
  move: string;
  correct: boolean;
  points: number;
  at: number;
}

export interface Fixture {
  tournament: string;
  name: string;
  round: number;
  number: number;
  players: (string | null)[];
  grace_until: number;
  ends_at: number | null;
}

export interface Flag {
  flag: string;
  at: number;
  players: [Named, Named];
  mode: string;
  matches: number;
  hands: number;
  partner: Finding;
  rivals: Finding;
  closed_at: number | null;
}

export interface Flags {
  flags: Flag[];
  total: number;
  page: number;
  pages: number;
  checking: boolean;
  waiting: number;
}

export interface FollowClub {
  id?: string | number | null;
  type: "club.follow";
  club: string | null;
}

export interface FollowTournament {
  id?: string | number | null;
  type: "tournament.follow";
  tournament: string;
  patches?: boolean;
}

export interface FoundPlayer {
  player: string;
  name: string;
  account: boolean;
  since: number;
  banned: boolean;
}

export interface FoundPlayers {
  players: FoundPlayer[];
}

export type Frame =
  | Welcome
  | Pong
  | Alive
  | Marked
  | Renamed
  | Snapshot
  | Update
  | Presence
  | Said
  | Left
  | Waitlisted
  | SeatRequested
  | SeatRefused
  | Party
  | Queued
  | QueueSize
  | QueueOutlook
  | TableFound
  | TableLost
  | Unqueued
  | Hint
  | Odds
  | SignedOut
  | Error
  | ClubChanged
  | RefundNews
  | FaceChanged
  | FriendNews
  | SanctionNews
  | TournamentChanged
  | TournamentCall
  | TournamentAnnouncement;

export interface Friend {
  player: string;
  name: string;
  account: boolean;
  since: number | null;
  online: boolean;
  activity: Activity;
  table: string | null;
}

export interface FriendCause {
  reason: "asked" | "accepted" | "declined";
  player: string;
  name: string;
}

export interface FriendInvitation {
  player: string;
  name: string;
  to: InvitedTo;
  code: string;
  seat: number | null;
  until: number;
}

export interface FriendList {
  friends: Friend[];
  received: Contact[];
  sent: Contact[];
  appear_offline: boolean;
}

export interface FriendNews {
  type: "friends";
  has_friends: boolean;
  requests: number;
  invitations: FriendInvitation[];
  cause: FriendCause | null;
}

export interface FriendsData {
  friends: Contact[];
  received: Contact[];
  sent: Contact[];
  blocked: Contact[];
  recent: Contact[];
  invitations: FriendInvitation[];
  appear_offline: boolean;
}

export interface Friendship {
  status: "asked" | "friends";
}

export type Grade = "best" | "good" | "inaccuracy" | "mistake" | "blunder";

export interface GradedChoice {
  hand: number;
  move: number;
  played: string;
  grade: Grade;
  chance: number;
  loss: number;
  noise: number;
  better: string | null;
  reason: ReviewReason | null;
  options: string[];
  marks: Marks | null;
}

export interface Group {
  group: string;
  name: string;
  table: GroupTable | null;
  rules: Rules;
  traits: Traits;
  turn_ms: number | null;
  clock: boolean;
  keeper: string | null;
  members: GroupMember[];
  latest: GroupMatch[];
}

export interface GroupMatch {
  match: string;
  at: number;
  score: number[];
  lisa: boolean;
  winners: Member[];
}

export interface GroupMember {
  player: string;
  name: string;
  tally: Scorecard;
}

export interface GroupSettings {
  name?: string;
  rules?: { [key: string]: unknown };
  turn_ms?: number | null;
  clock?: boolean;
}

export interface GroupSummary {
  group: string;
  name: string;
  table: GroupTable | null;
}

export interface GroupTable {
  table: string;
  invite: string | null;
  status: Status;
  people: number;
}

export interface HandEnded {
  type: "hand_ended";
  ending: Ending;
  winner: number | null;
  batida: Batida | null;
  points: number;
  bonuses: Bonus[];
  score: number[];
  tiles: string[][];
  stock: string[];
  count: Count;
  proof: Proof;
}

export interface HandResult {
  ending: Ending;
  winner: number | null;
  batida: Batida | null;
  points: number;
  bonuses: Bonus[];
  score: number[];
}

export interface Handover {
  account_token: string;
}

export interface Hello {
  id?: string | number | null;
  type: "hello";
  name?: string | null;
  token?: string | null;
  program?: boolean;
}

export interface Hindsight {
  hand: number;
  move: number;
  played: string;
  better: string;
  points: number;
}

export interface Hint {
  type: "hint";
  table: string;
  ply: number;
  move: string;
}

export interface History {
  matches: PastMatch[];
  page: number;
  pages: number;
}

export type HostRequest =
  | Start
  | Swap
  | ShuffleSeats
  | Reserve
  | AddBot
  | Kick
  | RemoveSpectator
  | Configure
  | Pause
  | Reopen
  | PassHost
  | AnswerRequest;

export interface Invitation {
  table: string;
  status: Status;
  host: number | null;
  rules: Rules;
  traits: Traits;
  turn_ms: number | null;
  seats: (SeatInfo | null)[];
  reserved: number | null;
  spectators_allowed: boolean;
  asking: string[];
  removed: string[];
  dealt_to: { [key: string]: number };
  club: string | null;
  of_group: boolean;
  invite_changes: number;
  winner_stays: boolean;
  waitlist: WaiterInfo[];
}

export interface InvitationAnswer {
  accept: boolean;
}

export interface InvitationReach {
  reached: Reach;
}

export interface InviteFriend {
  to: InvitedTo;
  seat?: number | null;
}

export type InvitedTo = "party" | "table";

export interface JoinOpenTable {
  id?: string | number | null;
  instead_of?: string | null;
  type: "table.join_open";
  table: string;
}

export interface JoinParty {
  id?: string | number | null;
  type: "party.join";
  code: string;
  instead_of?: string | null;
}

export interface JoinQueue {
  id?: string | number | null;
  instead_of?: string | null;
  drop_in?: boolean;
  confirm?: boolean;
  type: "queue.join";
  queue: Queue;
  mode: string;
  alone?: boolean;
  with_bots?: boolean;
}

export interface JoinTable {
  id?: string | number | null;
  instead_of?: string | null;
  type: "table.join";
  invite: string;
  seat?: number | null;
}

export interface JoinWaitlist {
  id?: string | number | null;
  type: "table.join_waitlist";
  invite: string;
}

export interface KeepAlive {
  id?: string | number | null;
  type: "keepalive";
  on?: boolean;
}

export interface KeptAddress {
  salted_hash: string;
  last_at: number;
  kept_until: number;
}

export interface KeptAttempt {
  name: string;
  practice: boolean;
  moves: string[];
  points: number[];
  percent: number | null;
  program: boolean;
}

export interface Kick {
  id?: string | number | null;
  table: string;
  type: "table.kick";
  seat: number;
  occupant?: string | null;
}

export interface Latecomer {
  player: string;
  name: string;
  account: boolean;
  seat: number;
  until: number | null;
  program: boolean;
}

export interface Leader {
  rank: number;
  shared_rank: number;
  player: string;
  name: string;
  rating: number;
  provisional: boolean;
  games: number;
}

export interface Leaderboard {
  mode: string;
  leaders: Leader[];
  page: number;
  pages: number;
  bots: BotRating[];
}

export interface LeaveParty {
  id?: string | number | null;
  type: "party.leave";
}

export interface LeaveQueue {
  id?: string | number | null;
  type: "queue.leave";
  or_table?: boolean;
}

export interface LeaveTable {
  id?: string | number | null;
  table: string;
  type: "table.leave";
}

export interface LeaveWaitlist {
  id?: string | number | null;
  table: string;
  type: "table.leave_waitlist";
  player?: string | null;
}

export interface Left {
  type: "left";
  table: string;
  reason: Departure;
}

export interface ListPreview {
  entrants: string[][];
  rows: PreviewRow[];
  columns: PreviewColumn[];
  columns_in_doubt: boolean;
}

export type ListProblem =
  | "heading"
  | "struck_out"
  | "set_apart"
  | "under_heading"
  | "remark"
  | "unnumbered"
  | "one_name"
  | "hyphen"
  | "aside"
  | "person_repeated"
  | "no_name"
  | "too_many_names"
  | "bad_name"
  | "link"
  | "phone"
  | "word"
  | "repeated"
  | "already_entered"
  | "full";

export type ListRefusal = "too_many_lines" | "too_many_columns" | "too_many_refused_names";

export interface LiveTable {
  table: string;
  queue: Queue;
  mode: string;
  seats: (SeatInfo | null)[];
  score: number[];
  goal: number | null;
  spectators: number;
}

export interface Lobby {
  online: number;
  playing: number;
  searching: number;
  modes: { [key: string]: ModeActivity };
  tables: OpenTable[];
}

export type LobbyRequest =
  | CreateParty
  | JoinParty
  | LeaveParty
  | Propose
  | AnswerProposal
  | JoinQueue
  | LeaveQueue;

export type Look =
  | "cap"
  | "straw_hat"
  | "fedora"
  | "beard"
  | "shades"
  | "grandpa"
  | "afro"
  | "rollers"
  | "headscarf"
  | "flower"
  | "braids"
  | "grandma";

export interface MakeMove {
  id?: string | number | null;
  table: string;
  type: "move";
  ply: number;
  move: string;
  slam?: boolean;
}

export interface MarkSockets {
  id?: string | number | null;
  type: "socket.mark";
  label: string;
}

export interface Marked {
  type: "marked";
  label: string;
  state: string | null;
}

export interface Marks {
  kept: number;
  weight: number;
  points: number;
}

export interface MatchEnded {
  type: "match_ended";
  match: string;
  winner: number | null;
  score: number[];
  lisa: boolean;
  ratings: RatingChange[];
}

export interface MatchHands {
  mode: string;
  hands: number;
  players: number;
  mine: DealsResult | null;
  everyone: DealsRanking;
  friends: DealsRanking | null;
  clubs: DealsRanking[];
  match: string;
  seat: number;
  player: string | null;
  name: string;
}

export interface MatchResult {
  hands: HandResult[];
  finished: boolean;
  winner: number | null;
  score: number[];
  lisa: boolean;
}

export interface MatchSkill {
  match: string;
  mode: string;
  at: number;
  grader: number;
  choices: number;
  accuracy: number | null;
  weight: number;
  tiles: number;
  partner: number;
  own: number;
  costliest: ChoiceAt | null;
  weaknesses: Weakness[];
}

export interface Me {
  player: string;
  name: string;
  account: boolean;
  cooldown_until: number | null;
  moderator: boolean;
  program: boolean;
}

export interface Member {
  player: string;
  name: string;
  program?: boolean;
}

export interface Merge {
  into: string;
}

export interface Message {
  id?: string | number | null;
}

export interface ModeActivity {
  playing: number;
  searching: number;
  queues: { [key: string]: number };
}

export interface ModeInfo {
  mode: string;
  queued: boolean;
  has_puzzles: boolean;
  emblem: string;
  traits: Traits;
  scoring: PairsScoring | null;
  options: OptionInfo[];
}

export interface ModerationData {
  moderator: boolean;
  sanctions: Sanction[];
  reports: OwnReport[];
  recent_chat: OwnLine[];
}

export interface ModerationLog {
  actions: ModeratorAction[];
  page: number;
  pages: number;
}

export interface ModeratorAction {
  action: string;
  at: number;
  kind: ActionKind;
  moderator: Named | null;
  player: string | null;
  club: string | null;
  tournament: string | null;
  name: string;
  new_name: string | null;
  reason: Offence | null;
  note: string;
  until: number | null;
  report: string | null;
  undoes: ActionKind | null;
  undone_at: number | null;
  undoable: boolean;
}

export type MoveFault =
  | "match_over"
  | "hand_over"
  | "not_a_move"
  | "may_not_redeal"
  | "may_not_cede"
  | "must_draw"
  | "no_stock"
  | "must_play"
  | "not_held"
  | "must_open_with"
  | "opening_takes_no_end"
  | "needs_an_end"
  | "does_not_fit";

export interface Moved {
  type: "moved";
  seat: number;
  move: string;
  tile?: string | null;
  auto?: boolean;
  slam?: boolean;
}

export interface Moving {
  id?: string | number | null;
  instead_of?: string | null;
}

export interface MustHold {
  seat: number;
  tiles: string[];
}

export interface MyClubs {
  clubs: ClubSummary[];
  declined: ClubSummary[];
}

export interface MyData {
  format: number;
  profile: Profile;
  face: Face | null;
  devices: number[];
  tokens: ProgramToken[];
  recovery_code_at: number | null;
  cooldown_until: number | null;
  matches: PastMatch[];
  partners: PartnerRecord[];
  ratings: { [key: string]: RatingPoint[] };
  contacts: FriendsData;
  push: PushSubscription[];
  clubs: ClubsData;
  rivals: Rivalry[];
  private_totals: Scorecard;
  groups: Group[];
  shared_scores: SharedScore[];
  fair_play: CheckedPair[];
  skill: MatchSkill[];
  tournaments: MyTournament[];
  daily: KeptAttempt[];
  addresses: KeptAddress[];
  moderation: ModerationData;
  puzzles: PuzzlesData;
}

export interface MyGroups {
  groups: GroupSummary[];
}

export interface MyPush {
  subscription: PushSubscription | null;
}

export interface MySanctions {
  sanctions: Sanction[];
}

export interface MyTournament {
  summary: TournamentSummary;
  me: Participation;
}

export interface MyTournaments {
  tournaments: MyTournament[];
}

export type NameFault = "staff" | "link" | "phone" | "word";

export interface Named {
  player: string;
  name: string;
}

export interface NewAnnouncement {
  text: string;
}

export interface NewGroup {
  name?: string;
  rules?: { [key: string]: unknown };
  turn_ms?: number | null;
  clock?: boolean;
  table?: string | null;
}

export interface NewHelper {
  player?: string | null;
  username?: string | null;
}

export interface NewPenalty {
  entrant: string;
  points: number;
  reason: string;
  stage?: number | null;
}

export interface NewProgramToken {
  name: string;
  scopes?: ("read" | "play" | "write")[];
}

export interface NewRecoveryCode {
  password: string;
}

export interface NewReport {
  player?: string | null;
  club?: string | null;
  tournament?: string | null;
  reason: Offence;
  text?: string | null;
  match?: string | null;
  table?: string | null;
  said?: string | null;
}

export interface NewSanction {
  player?: string | null;
  club?: string | null;
  tournament?: string | null;
  kind: SanctionKind;
  reason: Offence;
  note?: string;
  duration_ms?: number | null;
  name?: string | null;
  reports?: string[];
}

export interface NewSeason {
  name?: string;
  season?: number | null;
}

export interface NewStage {
  format: TournamentFormat;
  rounds?: number;
  groups?: number;
  legs?: 1 | 2;
  advance?: number;
  best_of?: 1 | 3;
  third_place?: boolean;
  second_final?: boolean;
  goal?: number | null;
  time_limit_ms?: number | null;
}

export interface NewTournament {
  name?: string;
  description?: string;
  format?: TournamentFormat;
  venue?: Venue;
  rules?: { [key: string]: unknown };
  listed?: boolean;
  rounds?: number | null;
  seeding?: Seeding | null;
  groups?: number;
  advance?: number | null;
  best_of?: 1 | 3;
  third_place?: boolean;
  starts_at?: number | null;
  automatic?: boolean | null;
  check_in_ms?: number;
  break_ms?: number;
  time_limit_ms?: number | null;
  grace_ms?: number;
  turn_ms?: number | null;
  late_entry?: boolean;
  most_entrants?: number;
  cap?: boolean;
  lisa_counts_two?: boolean;
  head_to_head_first?: boolean;
  stages?: NewStage[] | null;
  template?: TournamentTemplate | null;
  tie_breaks?: StandingsTieBreak[];
  walkover_score?: number[] | null;
  by_date?: boolean;
  round_every_ms?: number | null;
  copy_of?: string | null;
}

export interface NextDeal {
  commitment: string;
  contributed: number[];
  ready: number[];
}

export interface NextMatch {
  round: number;
  number: number | null;
  starts_at: number | null;
  table: string | null;
  partner: string | null;
  opponents: string[];
  play_at: number | null;
  play_by: number | null;
}

export interface NextRound {
  start?: boolean;
  round?: number | null;
}

export type NoticeKind = "invitation" | "call" | "fixture" | "table" | "daily";

export interface NumberOdds {
  number: number;
  unseen: number;
  chances: number[];
}

export interface Odds {
  type: "odds";
  table: string;
  ply: number;
  numbers: NumberOdds[];
}

export type Offence = "abuse" | "name" | "cheating" | "other";

export interface OnlinePerson {
  player: string;
  name: string;
  account: boolean;
  doing: "playing" | "searching" | "idle";
}

export interface OpenTable {
  table: string;
  host: Member;
  rules: Rules;
  turn_ms: number | null;
  seats: number;
  people: number;
  free: number;
}

export interface OptionCase {
  option: string;
  value: string | number | boolean;
  default: number | null;
  most: number;
}

export interface OptionInfo {
  name: string;
  kind: OptionKind;
  default: string | number | boolean | null;
  choices: (string | number)[];
  least: number | null;
  most: number | null;
  nullable: boolean;
  cases: OptionCase[];
}

export type OptionKind = "number" | "switch" | "choice";

export interface Organiser {
  player: string | null;
  name: string;
}

export interface OwnLine {
  at: number;
  text: string | null;
  phrase: Phrase | null;
}

export interface OwnReport {
  at: number;
  player: string | null;
  club: string | null;
  tournament: string | null;
  reason: Offence;
  text: string;
  match: string | null;
}

export interface PadEntry {
  kind: PadEntryKind;
  side: number;
  points: number;
}

export type PadEntryKind =
  | "hand"
  | "salida"
  | "paso_corrido"
  | "capicua"
  | "bonus"
  | "chuchazo"
  | "block"
  | "premio";

export interface PadLink {
  number: number;
  pad: string;
  round: number | null;
}

export interface PadLinks {
  pads: PadLink[];
}

export interface PadSheet {
  sheet: string;
  revision: number;
  entries: PadEntry[];
  final?: boolean;
}

export interface PageVisibility {
  id?: string | number | null;
  type: "page.visibility";
  hidden: boolean;
}

export interface PairTally {
  players: Sitter[];
  wins: number;
  losses: number;
  lisas: number;
}

export interface PairUp {
  id?: string | number | null;
  table: string;
  type: "table.pair_up";
  partner: string | null;
}

export interface PairingSwap {
  entrants: string[];
}

export interface PairsScoring {
  scoring: "pips" | "batidas" | "wins";
  count: "others" | "all" | "opponents";
  cruzada_points: number;
  names_batidas: boolean;
  block_winner: Decider;
  block_tie: TieBreak;
  salida_bonus: number;
  salida_doubles: boolean;
  paso_corrido_bonus: number;
  capicua_bonus: number;
  chuchazo_bonus: number;
  block_bonus: number;
  premio_bonus: number;
  bonus_can_finish: boolean;
  capicua_doubles: boolean;
  key_tile: boolean;
  voids_carry: boolean;
  one_all: boolean;
  bruk: boolean;
  many_doubles: "ask_5" | "ask_4" | "regional" | "off";
  must_open_double: boolean;
  opener: "winner" | "rotating";
  cedes: boolean;
  after_void: "as_before" | "same_seat" | "afresh";
}

export interface Participation {
  tournament: string;
  role: TournamentRole | null;
  entrant: string | null;
  partner_code: string | null;
  rank: number | null;
  next: NextMatch | null;
}

export type Parting =
  | "left"
  | "kicked"
  | "replaced"
  | "closed"
  | "closed_to_spectators"
  | "absent"
  | "moved_on";

export interface PartnerRecord {
  player: string;
  name: string;
  mode: string;
  played: number;
  wins: number;
  losses: number;
}

export interface Partners {
  partners: PartnerRecord[];
  page: number;
  pages: number;
}

export interface Party {
  type: "party";
  code: string | null;
  members: Member[];
  proposal: Proposal | null;
  cause: Cause | null;
}

export interface PartyInvitation {
  members: Member[];
}

export interface PassHost {
  id?: string | number | null;
  table: string;
  type: "table.pass_host";
  seat: number;
  occupant?: string | null;
}

export interface PassedOn {
  seat: number;
  numbers: number[];
}

export interface PasswordChange {
  password: string;
  new_password: string;
}

export interface PastMatch {
  match: string;
  mode: string;
  queue: Queue | null;
  at: number;
  seat: number;
  won: boolean;
  lisa: boolean;
  left: boolean;
  abandoned: boolean;
  score: number[];
  seats: PastSeat[];
  rating_change: number | null;
  removed: boolean;
  refunded: number;
}

export interface PastSeat {
  player: string | null;
  name: string;
  bot: string | null;
  side: number;
  program: boolean;
}

export interface PastedList {
  text: string;
  columns?: ColumnUse[] | null;
  edits?: RowEdit[];
}

export interface Pause {
  id?: string | number | null;
  table: string;
  type: "table.pause";
  paused?: boolean;
}

export interface Payload {
  kind: NoticeKind;
  title: string;
  body: string;
  language: "es" | "pt" | "en";
  path: string;
  tag: string;
}

export interface Penalty {
  penalty: number;
  entrant: string;
  points: number;
  reason: string;
  stage: number;
}

export interface PersonName {
  name: string;
}

export type Phrase =
  | "hello"
  | "good_luck"
  | "nice_play"
  | "oops"
  | "thanks"
  | "hurry"
  | "good_game"
  | "one_more";

export interface Ping {
  id?: string | number | null;
  type: "ping";
}

export interface PlayDaily {
  id?: string | number | null;
  instead_of?: string | null;
  type: "daily.play";
  mode: string;
  day?: string | null;
}

export type PlayFrame =
  | Welcome
  | Pong
  | Alive
  | Marked
  | Renamed
  | Snapshot
  | Update
  | Presence
  | Said
  | Left
  | Waitlisted
  | SeatRequested
  | SeatRefused
  | Party
  | Queued
  | QueueSize
  | QueueOutlook
  | TableFound
  | TableLost
  | Unqueued
  | Hint
  | Odds
  | SignedOut
  | Error;

export interface PlayHands {
  id?: string | number | null;
  instead_of?: string | null;
  type: "hands.play";
  match: string;
  seat?: number;
}

export type PlayRequest = MakeMove | Contribute | Ready;

export interface PlayedOut {
  deal: string[][];
  tiles: string[][];
  result: HandResult;
  count: Count;
}

export interface PlayerFile {
  profile: Profile;
  moderator: boolean;
  in_force: Sanction[];
  reports: Report[];
  reports_made: number;
  actions: ModeratorAction[];
}

export interface Playout {
  moves: string[];
  legal: string[];
  wrong: WrongMove | null;
  end: PlayedOut | null;
}

export interface Pong {
  type: "pong";
  now: number;
}

export interface Practise {
  id?: string | number | null;
  type: "queue.practise";
  bot?: "simple" | "club" | "maestro";
}

export interface Presence {
  type: "presence";
  table: string;
  offline: string[];
  spectators: number;
  watchers: Member[];
}

export interface Preset {
  name: string;
  rules: Rules;
  traits: Traits;
  countries: string[];
}

export interface PreviewColumn {
  heading: string;
  examples: string[];
  use: ColumnUse;
}

export interface PreviewRow {
  line: number;
  text: string;
  names: string[];
  accepted: boolean;
  enterable: boolean;
  problem: ListProblem | null;
}

export interface Profile {
  player: string;
  name: string;
  account: boolean;
  since: number;
  modes: { [key: string]: Totals };
  program: boolean;
  as_program: { [key: string]: Totals };
}

export interface ProgramToken {
  id: string;
  name: string;
  scopes: ("read" | "play" | "write")[];
  made_at: number;
  token: string | null;
}

export interface ProgramTokens {
  tokens: ProgramToken[];
}

export interface Proof {
  commitment: string;
  seed: string;
  contributions: string[];
}

export interface Proposal {
  player: string;
  queue: Queue;
  mode: string;
  until: number;
}

export interface Propose {
  id?: string | number | null;
  instead_of?: string | null;
  drop_in?: boolean;
  confirm?: boolean;
  type: "party.propose";
  queue: Queue;
  mode: string;
}

export interface PushKey {
  key: string;
}

export interface PushSubscription {
  service: string;
  kinds: NoticeKind[];
  language: "es" | "pt" | "en";
  time_zone: string;
  since: number;
}

export interface Puzzle {
  puzzle: string;
  rules: Rules;
  traits: Traits;
  seat: number;
  tiles: string[];
  opener: number;
  moves: string[];
  legal: string[];
  rating: number;
  mine: FirstAnswer | null;
  solver: SolverRating | null;
}

export interface PuzzleAnswer {
  move: string;
  later?: string[];
}

export interface PuzzleVerdict {
  correct: boolean;
  best: string;
  counted: boolean;
  mine: FirstAnswer;
  solver: SolverRating;
  themes: ("passes" | "firme" | "block" | "square" | "all_pass" | "hold_double" | "long")[];
  explanation: Explanation;
  playout: Playout;
}

export interface PuzzlesData {
  ratings: SolverRating[];
  answers: FirstAnswer[];
}

export type Queue = "rapida" | "duo" | "clasificatoria";

export interface QueueOutlook {
  type: "queue_outlook";
  matchable: number;
  missing: number;
  pair_would_do: boolean;
  out_of_range: number;
  mix_at: number | null;
}

export interface QueueSize {
  type: "queue_size";
  waiting: number;
}

export interface QueueWaits {
  queue: Queue;
  mode: string;
  waiting: number;
  longest_ms: number | null;
  seated: number;
  median_ms: number | null;
  p90_ms: number | null;
}

export interface Queued {
  type: "queued";
  queue: Queue;
  mode: string;
  since: number;
  fill_at: number | null;
  waiting: number;
  alone: boolean;
}

export interface RatingChange {
  seat: number;
  before: number;
  after: number;
  provisional: boolean;
  deserted: boolean;
}

export interface RatingHistory {
  points: RatingPoint[];
}

export interface RatingPoint {
  at: number;
  rating: number;
}

export type Reach = "page" | "push" | "sending" | "unknown";

export interface Ready {
  id?: string | number | null;
  table: string;
  type: "table.ready";
}

export type ReasonKind =
  | "redeal"
  | "keep_deal"
  | "cede"
  | "keep_opening"
  | "scores"
  | "blocks"
  | "bad_block"
  | "partner_passed"
  | "rival_passed"
  | "partners_number"
  | "double"
  | "own_number"
  | "rivals_number"
  | "last_of_number"
  | "heavy"
  | "play_outs";

export interface Record {
  format: number;
  rules: Rules;
  hands: RecordedHand[];
  match: string | null;
  queue: string | null;
  players: RecordedPlayer[] | null;
  seating?: RecordedTenure[];
  started_at: number | null;
  ended_at: number | null;
  timed_out?: boolean;
  result: MatchResult | null;
}

export type RecordFault =
  | "empty"
  | "too_large"
  | "too_deep"
  | "too_many_hands"
  | "cut_short"
  | "not_json"
  | "not_a_record"
  | "several_records"
  | "later_format"
  | "missing_field"
  | "repeated_field"
  | "bad_field"
  | "not_a_tile"
  | "unknown_mode"
  | "unknown_option"
  | "bad_value"
  | "too_many_seats"
  | "match_over"
  | "hand_unfinished"
  | "wrong_seat_count"
  | "wrong_hand_size"
  | "tile_not_in_set"
  | "tile_twice"
  | "tile_missing"
  | "hand_over"
  | "not_a_move"
  | "may_not_redeal"
  | "may_not_cede"
  | "must_draw"
  | "no_stock"
  | "must_play"
  | "not_held"
  | "must_open_with"
  | "opening_takes_no_end"
  | "needs_an_end"
  | "does_not_fit";

export interface RecordedHand {
  deal: string[][];
  stock: string[];
  moves: string[];
  proof: Proof | null;
}

export interface RecordedPlayer {
  player: string | null;
  name: string;
  bot: string | null;
  program?: boolean;
}

export interface RecordedTenure {
  player: string | null;
  name: string;
  bot: string | null;
  program?: boolean;
  seat: number;
  hand: number;
  move: number;
  reason: string | null;
}

export interface Recovery {
  username: string;
  recovery_code: string;
  new_password: string;
  even_if_banned?: boolean;
}

export interface RecoveryCode {
  recovery_code: string;
}

export interface RecoveryStatus {
  made_at: number | null;
}

export interface Refund {
  mode: string;
  points: number;
}

export interface RefundNews {
  type: "refunds";
  refunds: Refund[];
  total: number;
}

export interface RefundsSeen {
  total: number;
}

export interface Rematch {
  id?: string | number | null;
  table: string;
  type: "table.rematch";
}

export interface RemoveSpectator {
  id?: string | number | null;
  table: string;
  type: "table.remove_spectator";
  player: string;
}

export interface Rename {
  id?: string | number | null;
  type: "player.rename";
  name: string;
}

export interface Renamed {
  type: "renamed";
  name: string;
  account: boolean;
}

export interface Reopen {
  id?: string | number | null;
  table: string;
  type: "table.reopen";
}

export interface RepeatedOpponent {
  player: string;
  name: string;
  matches: number;
  won: number;
  unrated: number;
  points: number;
  last_at: number;
  same_address: boolean;
}

export interface Replacement {
  path: (string | number)[];
  value: unknown;
}

export interface Replay {
  record: Record;
  traits: Traits;
  result: MatchResult;
  disputed: boolean;
  hands: ReplayedHand[];
}

export interface ReplayedHand {
  opener: number;
  bonuses: Bonus[];
  score: number[];
  moves: ReplayedMove[];
  tiles: string[][];
  stock: string[];
  turn: number | null;
  result: HandResult | null;
  count: Count | null;
  verdict: Verdict;
}

export interface ReplayedMove {
  seat: number;
  move: string;
  tile: string | null;
  ends: [number, number] | null;
  bonuses: Bonus[];
  score: number[];
}

export interface Report {
  report: string;
  at: number;
  player: string | null;
  club: string | null;
  tournament: string | null;
  name: string;
  owner: Named | null;
  reason: Offence;
  text: string;
  reporter: Named | null;
  match: string | null;
  table: string | null;
  chat: ReportedLine[];
  closed_at: number | null;
}

export interface ReportFiled {
  report: string;
}

export interface ReportedLine {
  at: number;
  player: string;
  name: string;
  seat: number | null;
  text: string | null;
  phrase: Phrase | null;
  reported: boolean;
}

export interface Reports {
  reports: Report[];
  total: number;
  page: number;
  pages: number;
}

export type Request =
  | Hello
  | Ping
  | KeepAlive
  | PageVisibility
  | MarkSockets
  | Rename
  | CreateTable
  | CreateClubTable
  | SitWithGroup
  | JoinTable
  | JoinOpenTable
  | RequestSeat
  | WithdrawRequest
  | JoinWaitlist
  | LeaveWaitlist
  | PairUp
  | WatchTable
  | LeaveTable
  | Say
  | AskHint
  | AskOdds
  | FollowClub
  | FollowTournament
  | UnfollowTournament
  | SitInTournament
  | MakeMove
  | Sit
  | Rematch
  | Back
  | Ready
  | Contribute
  | Start
  | Swap
  | ShuffleSeats
  | Reserve
  | AddBot
  | Kick
  | RemoveSpectator
  | Configure
  | Pause
  | Reopen
  | PassHost
  | AnswerRequest
  | CreateParty
  | JoinParty
  | LeaveParty
  | Propose
  | AnswerProposal
  | JoinQueue
  | LeaveQueue
  | AcceptTable
  | Practise
  | PlayDaily
  | PlayHands;

export interface RequestSeat {
  id?: string | number | null;
  instead_of?: string | null;
  type: "table.request_seat";
  invite: string;
  seat: number;
}

export interface Reserve {
  id?: string | number | null;
  table: string;
  type: "table.reserve";
  seat: number | null;
}

export interface ResultReport {
  score: number[];
  lisa?: boolean | null;
  sure?: boolean;
}

export interface Retention {
  guest_ms: number;
  recent_players_ms: number;
  friend_requests_ms: number;
  idle_tournament_ms: number;
  chat_ms: number;
  picture_ms: number;
  reports_ms: number;
  moderation_log_ms: number;
  fair_play_ms: number;
  ranked_address_ms: number;
  rate_limit_ms: number;
}

export interface Review {
  format: number;
  seats: SeatReview[];
  grader: number;
  luck: number[] | null;
}

export interface ReviewProgress {
  done: number;
  total: number;
  review: Review | null;
}

export interface ReviewReason {
  kind: ReasonKind;
  number: number | null;
  es: string;
  pt: string;
  en: string;
}

export interface Rivalries {
  rivals: Rivalry[];
}

export interface Rivalry {
  player: string;
  name: string;
  against: Scorecard;
  together: Scorecard;
  last_at: number | null;
}

export interface RoleChange {
  role: "owner" | "admin" | "member";
}

export type RoundStatus = "paired" | "playing" | "finished";

export interface RoundTable {
  number: number;
  sides: [string[], string[]];
  status: RoundTableStatus;
  score: [number, number] | null;
  winner: number | null;
  lisa: boolean;
  absent: number[];
  excused: string[];
  foul: number | null;
  doubt: ScoreDoubt | null;
  report: ScoreReport | null;
  revision: number;
  part: BracketPart | null;
  play_at: number | null;
  play_by: number | null;
  live_score: [number, number] | null;
  by_hand: boolean;
  table: string | null;
  match: string | null;
  missing: string[];
  grace_until: number | null;
  ends_at: number | null;
}

export type RoundTableStatus = "waiting" | "playing" | "reported" | "finished";

export interface RowEdit {
  row: number;
  names: string[];
}

export type RulesFault = "unknown_mode" | "unknown_option" | "bad_value" | "too_many_seats";

export interface Said {
  type: "said";
  table: string;
  player: string;
  name: string;
  seat: number | null;
  text: string | null;
  phrase: Phrase | null;
}

export interface Sanction {
  action: string;
  kind: SanctionKind;
  reason: Offence;
  note: string;
  at: number;
  until: number | null;
  status: SanctionStatus;
  seen: boolean;
  old_name: string | null;
  new_name: string | null;
  club: string | null;
  tournament: string | null;
}

export type SanctionKind = "warn" | "rename" | "mute" | "bar" | "ban";

export interface SanctionNews {
  type: "sanctions";
  sanctions: Sanction[];
}

export type SanctionStatus = "in_force" | "ended" | "undone";

export interface SanctionsSeen {
  actions: string[];
}

export interface Say {
  id?: string | number | null;
  table: string;
  type: "table.say";
  text?: string | null;
  phrase?: Phrase | null;
}

export type ScoreDoubt =
  | "too_high"
  | "both_past_goal"
  | "both_scored"
  | "below_goal"
  | "odd_hand"
  | "pad_differs"
  | "lisa";

export interface ScorePad {
  tournament: string;
  name: string;
  tournament_status: TournamentStatus;
  rules: Rules;
  number: number;
  round: number | null;
  sheet: string | null;
  sides: string[][];
  status: RoundTableStatus;
  by_hand: boolean;
  revision: number;
  entries: PadEntry[];
  score: [number, number];
  winner: number | null;
  by_date: boolean;
  lisa: boolean;
  ends_at: number | null;
  paused_at: number | null;
  announcement: string | null;
  now: number;
}

export interface ScoreReport {
  side: number;
  score: [number, number];
  lisa: boolean | null;
}

export interface ScoreToShare {
  day?: string | null;
}

export interface Scorecard {
  played: number;
  wins: number;
  losses: number;
  lisas: number;
  lisas_taken: number;
  streak: number;
  best_streak: number;
}

export interface Searching {
  id?: string | number | null;
  instead_of?: string | null;
  drop_in?: boolean;
  confirm?: boolean;
}

export interface Season {
  season: number;
  name: string;
  started_at: number;
  ended_at: number | null;
}

export interface SeasonResults {
  results: ClubResult[];
  page: number;
  pages: number;
}

export interface SeasonRow {
  rank: number;
  names: string[];
  players: (string | null)[];
  people: string[];
  wins: number;
  played: number;
  losses: number;
  lisas: number;
  difference: number;
}

export interface SeasonTable {
  rows: SeasonRow[];
  page: number;
  pages: number;
}

export interface SeatInfo {
  player: string | null;
  name: string;
  bot: "simple" | "club" | "maestro" | null;
  account: boolean;
  away: boolean;
  rematch: boolean;
  rating: number | null;
  wins: number;
  lisas: number;
  newcomer: boolean;
  program?: boolean;
}

export interface SeatMove {
  seat: number;
  move: string;
  auto?: boolean;
}

export interface SeatReady {
  type: "ready";
  seat: number;
}

export type SeatRefusal = "refused" | "withdrawn" | "lapsed" | "taken" | "busy";

export interface SeatRefused {
  type: "seat_refused";
  table: string;
  reason: SeatRefusal;
  other_seat: number | null;
}

export type SeatRequest =
  | MakeMove
  | Sit
  | Rematch
  | Back
  | Ready
  | Contribute
  | Start
  | Swap
  | ShuffleSeats
  | Reserve
  | AddBot
  | Kick
  | RemoveSpectator
  | Configure
  | Pause
  | Reopen
  | PassHost
  | AnswerRequest;

export interface SeatRequested {
  type: "seat_requested";
  table: string;
  seat: number;
  until: number | null;
}

export interface SeatReview {
  choices: GradedChoice[];
  costliest: GradedChoice[];
  chart: ChancePoint[];
  hindsight: Hindsight[] | null;
  accuracy: number | null;
}

export interface SeatShare {
  people: number;
  bots: number;
  share: number | null;
}

export interface SeedOrder {
  entrants: string[];
}

export type Seeding = "drawn" | "seeded";

export interface SharedDeals {
  mode: string;
  hands: number;
  day: string | null;
  match: string | null;
  seat: number;
  practice: boolean;
}

export interface SharedScore {
  share: string;
  mode: string;
  day: string;
}

export interface ShuffleSeats {
  id?: string | number | null;
  table: string;
  type: "table.shuffle";
}

export interface Shuffling {
  type: "shuffling";
  commitment: string;
}

export type SignOut = "signed_out" | "banned" | "deleted";

export interface SignedIn {
  player: string;
  token: string;
  name: string;
  recovery_code: string | null;
}

export interface SignedOut {
  type: "signed_out";
  reason: SignOut;
}

export interface Sit {
  id?: string | number | null;
  table: string;
  type: "table.sit";
  seat: number;
}

export interface SitInTournament {
  id?: string | number | null;
  instead_of?: string | null;
  type: "tournament.sit";
  tournament: string;
  round?: number | null;
}

export interface SitWithGroup {
  id?: string | number | null;
  instead_of?: string | null;
  type: "group.sit";
  group: string;
}

export interface Site {
  name: string;
  contact: string;
  rules: string;
  kept: Retention;
}

export interface Sitter {
  player: string | null;
  name: string;
}

export interface Skill {
  grader: number;
  accuracy: number | null;
  choices: number;
  points: AccuracyPoint[];
  work_on: Weakness[];
}

export interface SkillProgress {
  skill: MatchSkill | null;
}

export interface Snapshot {
  invite: string | null;
  host: number | null;
  match: string | null;
  status: Status;
  queue: Queue | null;
  rules: Rules;
  traits: Traits;
  turn_ms: number | null;
  you: number | null;
  seats: (SeatInfo | null)[];
  reserved: number | null;
  paused: boolean;
  spectators_allowed: boolean;
  latecomers: Latecomer[];
  practice: boolean;
  tallies: Tally[];
  played_by: string[];
  played_by_ids: (string | null)[];
  invite_changes: number;
  winner_stays: boolean;
  waitlist: WaiterInfo[];
  next_seats: (string | null)[];
  pairs: PairTally[];
  public: boolean;
  drop_in: boolean;
  while_searching: boolean;
  fixture: Fixture | null;
  duplicate: SharedDeals | null;
  club: string | null;
  of_group: boolean;
  unrated: boolean;
  type: "snapshot";
  table: string;
  tiles: string[];
  counts: number[];
  stock_count: number;
  moves: SeatMove[];
  ends: [number, number] | null;
  bonuses: Bonus[];
  result: MatchResult;
  commitment: string | null;
  last_hand: HandEnded | null;
  next_deal: NextDeal | null;
  ratings: RatingChange[];
  seq: number;
  ply: number;
  turn: number | null;
  legal: string[];
  deadline: number | null;
  now: number;
}

export interface SolverRating {
  mode: string;
  rating: number;
  provisional: boolean;
  answered: number;
  solved: number;
}

export type StageStatus = "coming" | "playing" | "finished";

export interface StageTerms {
  format: TournamentFormat;
  rounds: number;
  groups: number;
  legs: number;
  advance: number;
  best_of: number;
  third_place: boolean;
  second_final: boolean;
  goal: number | null;
  time_limit_ms: number | null;
}

export interface Standing {
  rank: number;
  entrant: string;
  names: string[];
  wins: number;
  difference: number;
  points: number;
  played: number;
  against: number;
  opponents_wins: number | null;
  losses: number;
  byes: number;
  lisas: number;
  penalty: number;
  withdrawn: boolean;
  disqualified: boolean;
  group: number | null;
  group_rank: number | null;
  decided_by: Criterion | null;
  group_decided_by: Criterion | null;
}

export type StandingsTieBreak =
  | "difference"
  | "points"
  | "ratio"
  | "head_to_head"
  | "opponents_wins";

export interface Start {
  id?: string | number | null;
  table: string;
  type: "table.start";
  bot?: "simple" | "club" | "maestro" | null;
}

export type Status = "waiting" | "playing" | "finished";

export interface StoreUse {
  name: "redis" | "disk";
  used: number;
  limit: number | null;
  share: number | null;
  warning: boolean;
}

export interface Subscribe {
  endpoint: string;
  keys: SubscriptionKeys;
  expirationTime?: number | null;
  kinds?: NoticeKind[] | null;
  language?: "es" | "pt" | "en" | null;
  time_zone?: string | null;
}

export interface SubscriptionKeys {
  p256dh: string;
  auth: string;
}

export interface Substitution {
  place: number;
  name?: string | null;
  roster?: string | null;
  player?: string | null;
}

export interface Swap {
  id?: string | number | null;
  table: string;
  type: "table.swap";
  seat: number;
  other: number;
}

export interface TableChanged {
  invite: string | null;
  host: number | null;
  match: string | null;
  status: Status;
  queue: Queue | null;
  rules: Rules;
  traits: Traits;
  turn_ms: number | null;
  you: number | null;
  seats: (SeatInfo | null)[];
  reserved: number | null;
  paused: boolean;
  spectators_allowed: boolean;
  latecomers: Latecomer[];
  practice: boolean;
  tallies: Tally[];
  played_by: string[];
  played_by_ids: (string | null)[];
  invite_changes: number;
  winner_stays: boolean;
  waitlist: WaiterInfo[];
  next_seats: (string | null)[];
  pairs: PairTally[];
  public: boolean;
  drop_in: boolean;
  while_searching: boolean;
  fixture: Fixture | null;
  duplicate: SharedDeals | null;
  club: string | null;
  of_group: boolean;
  unrated: boolean;
  type: "table_changed";
}

export interface TableChanges {
  play_at?: number | null;
  play_by?: number | null;
  by_hand?: boolean | null;
}

export interface TableFound {
  type: "table_found";
  offer: string;
  until: number;
  accepted: number;
  answered: boolean;
  unrated: boolean;
}

export interface TableInfo {
  invite: string | null;
  host: number | null;
  match: string | null;
  status: Status;
  queue: Queue | null;
  rules: Rules;
  traits: Traits;
  turn_ms: number | null;
  you: number | null;
  seats: (SeatInfo | null)[];
  reserved: number | null;
  paused: boolean;
  spectators_allowed: boolean;
  latecomers: Latecomer[];
  practice: boolean;
  tallies: Tally[];
  played_by: string[];
  played_by_ids: (string | null)[];
  invite_changes: number;
  winner_stays: boolean;
  waitlist: WaiterInfo[];
  next_seats: (string | null)[];
  pairs: PairTally[];
  public: boolean;
  drop_in: boolean;
  while_searching: boolean;
  fixture: Fixture | null;
  duplicate: SharedDeals | null;
  club: string | null;
  of_group: boolean;
  unrated: boolean;
}

export interface TableLost {
  type: "table_lost";
  offer: string;
}

export interface TableResult {
  score?: number[] | null;
  lisa?: boolean | null;
  absent?: number[] | null;
  absent_entrants?: string[] | null;
  foul?: number | null;
  sure?: boolean;
  revision?: number | null;
}

export interface TablesWith {
  points: number;
  down_to: number;
  tables: number;
  bots: ("random" | "simple" | "learner" | "regular" | "club")[];
  original: boolean;
}

export interface Tally {
  sides: Sitter[][];
  wins: number[];
  lisas: number[];
  current: boolean;
}

export interface TellingMove {
  match: string;
  hand: number;
  move: number;
  player: string;
  played: string;
  points: number;
}

export interface TemplateTerms {
  template: TournamentTemplate;
  stages: StageTerms[];
  by_date: boolean;
  round_every_ms: number | null;
}

export type TieBreak = "blocker_wins" | "blocker_loses" | "opener_wins" | "recount" | "void";

export interface Totals {
  played: number;
  wins: number;
  losses: number;
  lisas: number;
  lisas_taken: number;
  with_bots: number;
  streak: number;
  best_streak: number;
  rating: number | null;
  provisional: boolean;
  rank: number | null;
  shared_rank: number | null;
}

export interface Tournament {
  tournament: string;
  version: number;
  status: TournamentStatus;
  settings: TournamentSettings;
  club: string | null;
  organiser: Organiser;
  helpers: Organiser[];
  created_at: number;
  finished_at: number | null;
  paused_at: number | null;
  entry_open: boolean;
  check_in_from: number | null;
  planned_rounds: number;
  obstacle: TournamentRefusal | null;
  entrants: TournamentEntrant[];
  rounds: TournamentRound[];
  standings: Standing[];
  bracket: Bracket | null;
  stages: TournamentStage[];
  podium: string[];
  field: number;
  without_partner: string[];
  controls: DeskControls;
  penalties: Penalty[];
  announcements: TournamentAct[];
  log: TournamentAct[];
}

export interface TournamentAct {
  number: number;
  at: number;
  kind: ActKind;
  by: string | null;
  round: number | null;
  table: number | null;
  entrants: string[];
  names: string[];
  score: [number, number] | null;
  old_score: [number, number] | null;
  amount: number | null;
  text: string | null;
  fields: string[];
}

export interface TournamentAnnouncement {
  type: "tournament_announcement";
  tournament: string;
  name: string;
  text: string;
}

export interface TournamentCall {
  type: "tournament_call";
  tournament: string;
  name: string;
  round: number;
  number: number;
  table: string;
  grace_until: number;
}

export interface TournamentChanged {
  type: "tournament_changed";
  tournament: string;
  version: number | null;
  patch: TournamentPatch | null;
}

export interface TournamentChanges {
  name?: string;
  description?: string;
  format?: TournamentFormat;
  venue?: Venue;
  rules?: { [key: string]: unknown };
  listed?: boolean;
  rounds?: number | null;
  seeding?: Seeding | null;
  groups?: number;
  advance?: number | null;
  best_of?: 1 | 3;
  third_place?: boolean;
  starts_at?: number | null;
  automatic?: boolean | null;
  check_in_ms?: number;
  break_ms?: number;
  time_limit_ms?: number | null;
  grace_ms?: number;
  turn_ms?: number | null;
  late_entry?: boolean;
  most_entrants?: number;
  cap?: boolean;
  lisa_counts_two?: boolean;
  head_to_head_first?: boolean;
  stages?: NewStage[] | null;
  template?: TournamentTemplate | null;
  tie_breaks?: StandingsTieBreak[];
  walkover_score?: number[] | null;
  by_date?: boolean;
  round_every_ms?: number | null;
}

export interface TournamentEntrant {
  entrant: string;
  names: string[];
  players: (string | null)[];
  roster: (string | null)[];
  complete: boolean;
  seeking: boolean;
  substitute: boolean;
  checked_in: boolean;
  withdrawn: boolean;
  disqualified: boolean;
  group: number | null;
}

export interface TournamentEntry {
  names?: string[] | null;
  roster?: (string | null)[];
  alone?: boolean;
  seeking?: boolean;
  partner?: string | null;
  substitute?: boolean;
}

export type TournamentFormat =
  | "swiss"
  | "individual"
  | "round_robin"
  | "knockout"
  | "double_elimination";

export type TournamentFrame = TournamentChanged | TournamentCall | TournamentAnnouncement;

export interface TournamentList {
  tournaments: TournamentSummary[];
}

export interface TournamentLog {
  acts: TournamentAct[];
  page: number;
  pages: number;
}

export interface TournamentPatch {
  since: number;
  replace: Replacement[];
  standings: ChangedStandings[];
  acts: TournamentAct[];
}

export interface TournamentPause {
  paused?: boolean;
}

export type TournamentRefusal =
  | "bad_value"
  | "not_for_this_format"
  | "not_a_pairs_game"
  | "start_in_the_past"
  | "level_score"
  | "not_a_lisa"
  | "name_count"
  | "unlikely_score"
  | "not_your_match"
  | "banned_player"
  | "cannot_be_partners"
  | "disqualified"
  | "not_organiser"
  | "not_your_entry"
  | "withdrawn_by_organiser"
  | "players_only"
  | "too_many_tournaments"
  | "too_many_helpers"
  | "too_many_penalties"
  | "too_many_matches"
  | "too_large"
  | "full"
  | "entry_closed"
  | "check_in_not_open"
  | "already_entered"
  | "pair_complete"
  | "pair_incomplete"
  | "not_a_substitute"
  | "already_started"
  | "already_finished"
  | "has_results"
  | "too_few_entrants"
  | "groups_too_small"
  | "groups_too_large"
  | "round_unfinished"
  | "round_not_started"
  | "round_over"
  | "round_begun"
  | "table_begun"
  | "table_finished"
  | "table_online"
  | "fixed_pairings"
  | "bracket_moved_on"
  | "not_by_date"
  | "no_time_limit"
  | "paused"
  | "no_table";

export type TournamentRole = "organiser" | "helper";

export interface TournamentRound {
  number: number;
  status: RoundStatus;
  tables: RoundTable[];
  byes: string[];
  starts_at: number | null;
  ends_at: number | null;
  stage: number | null;
  game: number;
  stage_number: number;
  step: number;
  play_at: number | null;
  play_by: number | null;
}

export interface TournamentSettings {
  name: string;
  description: string;
  format: TournamentFormat;
  venue: Venue;
  rules: Rules;
  listed: boolean;
  rounds: number;
  seeding: Seeding;
  groups: number;
  advance: number;
  best_of: number;
  third_place: boolean;
  starts_at: number | null;
  automatic: boolean;
  check_in_ms: number;
  break_ms: number;
  time_limit_ms: number | null;
  grace_ms: number;
  turn_ms: number | null;
  late_entry: boolean;
  most_entrants: number;
  cap: boolean;
  lisa_counts_two: boolean;
  head_to_head_first: boolean;
  stages: StageTerms[];
  tie_breaks: StandingsTieBreak[];
  walkover_score: [number, number] | null;
  by_date: boolean;
  round_every_ms: number | null;
}

export interface TournamentStage {
  number: number;
  status: StageStatus;
  steps: number;
  goal: number;
  time_limit_ms: number | null;
  standings: Standing[] | null;
  qualifiers: string[];
  bracket: Bracket | null;
}

export type TournamentStatus = "open" | "running" | "finished";

export interface TournamentSummary {
  tournament: string;
  name: string;
  status: TournamentStatus;
  format: TournamentFormat;
  venue: Venue;
  mode: string;
  club: string | null;
  organiser: string;
  starts_at: number | null;
  created_at: number;
  finished_at: number | null;
  entry_open: boolean;
  entrants: number;
  round: number;
  planned_rounds: number;
  winners: string[];
  organiser_player: string | null;
  winner_players: (string | null)[];
}

export type TournamentTemplate =
  | "swiss_and_final"
  | "groups_and_knockout"
  | "groups_best_of_three"
  | "double_elimination"
  | "league"
  | "cup_by_date";

export interface TournamentTemplates {
  templates: TemplateTerms[];
}

export interface Traits {
  sides: number[];
  hand_size: number;
  max_pip: number;
  draws: boolean;
  clockwise: boolean;
  has_lisa: boolean;
  scores_ends: boolean;
}

export interface UnfollowTournament {
  id?: string | number | null;
  type: "tournament.unfollow";
  tournament: string;
}

export interface Unqueued {
  type: "unqueued";
  cause: Cause | null;
}

export interface Update {
  type: "update";
  table: string;
  seq: number;
  ply: number;
  events: Event[];
  turn: number | null;
  legal: string[];
  deadline: number | null;
}

export type Venue = "online" | "in_person";

export type Verdict =
  | "verified"
  | "no_proof"
  | "malformed"
  | "wrong_seed"
  | "wrong_deal"
  | "seed_reused";

export interface Visibility {
  appear_offline: boolean;
}

export interface WaiterInfo {
  player: string;
  name: string;
  partner: string | null;
  away: boolean;
  program: boolean;
}

export interface Waitlisted {
  type: "waitlisted";
  waiting_at: string | null;
}

export interface WatchTable {
  id?: string | number | null;
  table: string;
  type: "table.watch";
}

export interface Weakness {
  kind: ReasonKind;
  times: number;
  points: number;
  example: ChoiceAt;
}

export interface Welcome {
  type: "welcome";
  player: string;
  token: string;
  table: string | null;
  queue: Queue | null;
  party: string | null;
  name: string;
  account: boolean;
  version: string;
  now: number;
  finished_table: string | null;
  waiting_at: string | null;
  program: boolean;
}

export interface WithdrawRequest {
  id?: string | number | null;
  table: string;
  type: "table.withdraw";
}

export interface WrongMove {
  index: number;
  better: string;
  forced: boolean;
}

export interface Routes {
  "POST /api/accounts": { body: Credentials; answer: SignedIn };
  "POST /api/sessions": { body: Credentials; answer: SignedIn };
  "DELETE /api/sessions": { answer: null };
  "GET /api/me": { answer: Me };
  "DELETE /api/me": { body: Deletion; answer: null };
  "PUT /api/me/password": { body: PasswordChange; answer: null };
  "GET /api/me/recovery-code": { answer: RecoveryStatus };
  "POST /api/me/recovery-code": { body: NewRecoveryCode; answer: RecoveryCode };
  "POST /api/recoveries": { body: Recovery; answer: SignedIn };
  "PUT /api/sessions/cookie": { answer: SignedIn };
  "POST /api/sessions/cookie": { answer: SignedIn };
  "GET /api/players/{player}": { path: { player: string }; answer: Profile };
  "GET /api/players/{player}/matches": { path: { player: string }; query: { page?: number }; answer: History };
  "GET /api/players/{player}/partners": { path: { player: string }; query: { page?: number }; answer: Partners };
  "GET /api/players/{player}/ratings/{mode}": { path: { player: string; mode: string }; answer: RatingHistory };
  "GET /api/leaderboards/{mode}": { path: { mode: string }; query: { page?: number }; answer: Leaderboard };
  "GET /api/leaderboards/{mode}/programs": { path: { mode: string }; query: { page?: number }; answer: Leaderboard };
  "GET /api/matches/{match}": { path: { match: string }; query: { download?: string | null }; answer: Record };
  "GET /api/me/tokens": { answer: ProgramTokens };
  "POST /api/me/tokens": { body: NewProgramToken; answer: ProgramToken };
  "DELETE /api/me/tokens/{token_id}": { path: { token_id: string }; answer: null };
  "PUT /api/me/program": { body: BecomingProgram; answer: null };
  "GET /api/tables": { answer: LiveTable[] };
  "GET /api/invites/{invite}": { path: { invite: string }; answer: Invitation };
  "GET /api/faces": { query: { players?: string }; answer: Faces };
  "PUT /api/me/face": { body: Face; answer: null };
  "DELETE /api/me/face": { answer: null };
  "GET /api/lobby": { answer: Lobby };
  "GET /api/parties/{code}": { path: { code: string }; answer: PartyInvitation };
  "GET /api/push": { answer: PushKey };
  "GET /api/me/push": { answer: MyPush };
  "PUT /api/me/push": { body: Subscribe; answer: null };
  "DELETE /api/me/push": { answer: null };
  "GET /api/me/friends": { answer: FriendList };
  "PUT /api/me/friends/{player}": { path: { player: string }; answer: Friendship };
  "DELETE /api/me/friends/{player}": { path: { player: string }; answer: null };
  "POST /api/me/friends/{player}/invitation": { path: { player: string }; body: InviteFriend; answer: null };
  "GET /api/me/friends/{player}/invitation": { path: { player: string }; answer: InvitationReach };
  "POST /api/me/invitations/{player}": { path: { player: string }; body: InvitationAnswer; answer: null };
  "GET /api/me/blocks": { answer: Contacts };
  "PUT /api/me/blocks/{player}": { path: { player: string }; answer: null };
  "DELETE /api/me/blocks/{player}": { path: { player: string }; answer: null };
  "GET /api/me/recent": { answer: Contacts };
  "GET /api/me/search": { query: { name?: string }; answer: Contacts };
  "PUT /api/me/visibility": { body: Visibility; answer: null };
  "POST /api/tournaments": { body: NewTournament; answer: Tournament };
  "GET /api/tournaments": { answer: TournamentList };
  "PATCH /api/tournaments/{tournament}": { path: { tournament: string }; body: TournamentChanges; answer: Tournament };
  "DELETE /api/tournaments/{tournament}": { path: { tournament: string }; answer: null };
  "GET /api/tournaments/{tournament}": { path: { tournament: string }; answer: Tournament };
  "POST /api/tournaments/{tournament}/helpers": { path: { tournament: string }; body: NewHelper; answer: Tournament };
  "DELETE /api/tournaments/{tournament}/helpers/{player}": { path: { tournament: string; player: string }; answer: Tournament };
  "POST /api/tournaments/{tournament}/entrants/preview": { path: { tournament: string }; body: PastedList; answer: ListPreview };
  "POST /api/tournaments/{tournament}/entrants/list": { path: { tournament: string }; body: EntrantList; answer: Tournament };
  "POST /api/tournaments/{tournament}/entrants/{entrant}/substitute": { path: { tournament: string; entrant: string }; body: Substitution; answer: Tournament };
  "PUT /api/tournaments/{tournament}/seeds": { path: { tournament: string }; body: SeedOrder; answer: Tournament };
  "POST /api/tournaments/{tournament}/rounds": { path: { tournament: string }; body: NextRound; answer: Tournament };
  "DELETE /api/tournaments/{tournament}/rounds/{round}": { path: { tournament: string; round: number }; answer: Tournament };
  "PATCH /api/tournaments/{tournament}/rounds/{round}": { path: { tournament: string; round: number }; body: Dates; answer: Tournament };
  "POST /api/tournaments/{tournament}/rounds/{round}/swap": { path: { tournament: string; round: number }; body: PairingSwap; answer: Tournament };
  "POST /api/tournaments/{tournament}/rounds/{round}/clock": { path: { tournament: string; round: number }; body: ClockChange; answer: Tournament };
  "PUT /api/tournaments/{tournament}/rounds/{round}/tables/{number}": { path: { tournament: string; round: number; number: number }; body: TableResult; answer: Tournament };
  "DELETE /api/tournaments/{tournament}/rounds/{round}/tables/{number}": { path: { tournament: string; round: number; number: number }; answer: Tournament };
  "PATCH /api/tournaments/{tournament}/rounds/{round}/tables/{number}": { path: { tournament: string; round: number; number: number }; body: TableChanges; answer: Tournament };
  "POST /api/tournaments/{tournament}/rounds/{round}/tables/{number}/restart": { path: { tournament: string; round: number; number: number }; answer: Tournament };
  "POST /api/tournaments/{tournament}/pause": { path: { tournament: string }; body: TournamentPause; answer: Tournament };
  "POST /api/tournaments/{tournament}/announcements": { path: { tournament: string }; body: NewAnnouncement; answer: Tournament };
  "DELETE /api/tournaments/{tournament}/announcements/{number}": { path: { tournament: string; number: number }; answer: Tournament };
  "POST /api/tournaments/{tournament}/penalties": { path: { tournament: string }; body: NewPenalty; answer: Tournament };
  "DELETE /api/tournaments/{tournament}/penalties/{penalty}": { path: { tournament: string; penalty: number }; answer: Tournament };
  "POST /api/tournaments/{tournament}/finish": { path: { tournament: string }; answer: Tournament };
  "GET /api/tournaments/{tournament}/pads": { path: { tournament: string }; answer: PadLinks };
  "POST /api/tournaments/{tournament}/pads": { path: { tournament: string }; answer: PadLinks };
  "GET /api/tournament-templates": { query: { goal?: number }; answer: TournamentTemplates };
  "GET /api/me/tournaments": { answer: MyTournaments };
  "GET /api/tournaments/{tournament}/me": { path: { tournament: string }; answer: Participation };
  "GET /api/tournaments/{tournament}/log": { path: { tournament: string }; query: { page?: number }; answer: TournamentLog };
  "GET /api/tournaments/{tournament}/standings.csv": { path: { tournament: string }; query: { language?: "es" | "pt" | "en"; separator?: "comma" | "semicolon" }; answer: Blob };
  "GET /api/tournaments/{tournament}/standings.xlsx": { path: { tournament: string }; query: { language?: "es" | "pt" | "en" }; answer: Blob };
  "GET /api/tournaments/{tournament}/calendar.ics": { path: { tournament: string }; query: { entrant?: string | null }; answer: Blob };
  "POST /api/tournaments/{tournament}/entrants": { path: { tournament: string }; body: TournamentEntry; answer: Participation };
  "PATCH /api/tournaments/{tournament}/entrants/{entrant}": { path: { tournament: string; entrant: string }; body: EntrantChanges; answer: Tournament };
  "DELETE /api/tournaments/{tournament}/entrants/{entrant}": { path: { tournament: string; entrant: string }; answer: Tournament };
  "POST /api/tournaments/{tournament}/rounds/{round}/tables/{number}/report": { path: { tournament: string; round: number; number: number }; body: ResultReport; answer: Tournament };
  "DELETE /api/tournaments/{tournament}/rounds/{round}/tables/{number}/report": { path: { tournament: string; round: number; number: number }; answer: Tournament };
  "GET /api/pads/{pad}": { path: { pad: string }; answer: ScorePad };
  "PUT /api/pads/{pad}": { path: { pad: string }; body: PadSheet; answer: ScorePad };
  "POST /api/clubs": { body: ClubSettings; answer: Club };
  "GET /api/me/clubs": { answer: MyClubs };
  "POST /api/me/clubs/handover": { body: Handover; answer: null };
  "GET /api/clubs/{club}": { path: { club: string }; answer: Club };
  "PATCH /api/clubs/{club}": { path: { club: string }; body: ClubSettings; answer: Club };
  "DELETE /api/clubs/{club}": { path: { club: string }; answer: null };
  "POST /api/clubs/{club}/members": { path: { club: string }; answer: Club };
  "PUT /api/clubs/{club}/members/{player}": { path: { club: string; player: string }; body: RoleChange; answer: Club };
  "DELETE /api/clubs/{club}/members/{player}": { path: { club: string; player: string }; answer: Club };
  "GET /api/clubs/{club}/tables": { path: { club: string }; answer: ClubTables };
  "GET /api/clubs/{club}/tournaments": { path: { club: string }; answer: TournamentList };
  "POST /api/clubs/{club}/tournaments": { path: { club: string }; body: NewTournament; answer: Tournament };
  "POST /api/clubs/{club}/seasons": { path: { club: string }; body: NewSeason; answer: Club };
  "GET /api/clubs/{club}/seasons/{season}/players": { path: { club: string; season: number }; query: { page?: number }; answer: SeasonTable };
  "GET /api/clubs/{club}/seasons/{season}/pairs": { path: { club: string; season: number }; query: { page?: number }; answer: SeasonTable };
  "GET /api/clubs/{club}/seasons/{season}/results": { path: { club: string; season: number }; query: { page?: number }; answer: SeasonResults };
  "DELETE /api/clubs/{club}/results/{match}": { path: { club: string; match: string }; answer: null };
  "GET /api/clubs/{club}/people": { path: { club: string }; answer: ClubPeople };
  "PATCH /api/clubs/{club}/people/{person}": { path: { club: string; person: string }; body: PersonName; answer: null };
  "DELETE /api/clubs/{club}/people/{person}": { path: { club: string; person: string }; answer: null };
  "PUT /api/clubs/{club}/people/{person}/merge": { path: { club: string; person: string }; body: Merge; answer: null };
  "DELETE /api/clubs/{club}/people/{person}/merge": { path: { club: string; person: string }; answer: null };
  "PUT /api/clubs/{club}/people/{person}/claim": { path: { club: string; person: string }; answer: null };
  "DELETE /api/clubs/{club}/claims/{player}": { path: { club: string; player: string }; answer: null };
  "GET /api/site": { answer: Site };
  "GET /api/rules": { answer: Catalogue };
  "POST /api/replay": { body: Blob; answer: Replay };
  "POST /api/matches/{match}/review": { path: { match: string }; answer: ReviewProgress };
  "GET /api/matches/{match}/review": { path: { match: string }; answer: ReviewProgress };
  "POST /api/review": { body: Blob; answer: ReviewProgress };
  "POST /api/me/skill/{match}": { path: { match: string }; answer: SkillProgress };
  "GET /api/players/{player}/skill/{mode}": { path: { player: string; mode: string }; answer: Skill };
  "GET /api/puzzles/next": { query: { theme?: "passes" | "firme" | "block" | "square" | "all_pass" | "hold_double" | "long" | null; mode?: string }; answer: Puzzle };
  "GET /api/puzzles/today": { query: { mode?: string }; answer: Puzzle };
  "GET /api/puzzles/{puzzle}": { path: { puzzle: string }; answer: Puzzle };
  "POST /api/puzzles/{puzzle}/answer": { path: { puzzle: string }; body: PuzzleAnswer; answer: PuzzleVerdict };
  "GET /api/daily/{mode}": { path: { mode: string }; query: { day?: string | null }; answer: Daily };
  "GET /api/matches/{match}/hands": { path: { match: string }; query: { seat?: number }; answer: MatchHands };
  "GET /api/me/rivals": { query: { among?: string | null }; answer: Rivalries };
  "GET /api/me/rivals/{player}": { path: { player: string }; answer: Rivalry };
  "GET /api/me/private-totals": { answer: Scorecard };
  "POST /api/groups": { body: NewGroup; answer: Group };
  "GET /api/me/groups": { answer: MyGroups };
  "GET /api/groups/{group}": { path: { group: string }; answer: Group };
  "PATCH /api/groups/{group}": { path: { group: string }; body: GroupSettings; answer: Group };
  "POST /api/groups/{group}/link": { path: { group: string }; answer: Group };
  "DELETE /api/groups/{group}/members/{player}": { path: { group: string; player: string }; answer: null };
  "DELETE /api/groups/{group}/matches/{match}": { path: { group: string; match: string }; answer: null };
  "DELETE /api/groups/{group}/matches": { path: { group: string }; answer: null };
  "GET /api/matches/{match}/picture": { path: { match: string }; query: { hand?: number | null; lang?: "es" | "pt" | "en" }; answer: Blob };
  "GET /api/groups/{group}/picture": { path: { group: string }; query: { lang?: "es" | "pt" | "en" }; answer: Blob };
  "POST /api/daily/{mode}/share": { path: { mode: string }; body: ScoreToShare; answer: SharedScore };
  "GET /api/scores/{share}/picture": { path: { share: string }; query: { lang?: "es" | "pt" | "en" }; answer: Blob };
  "GET /api/moderation/reports": { query: { status?: "open" | "closed"; page?: number }; answer: Reports };
  "POST /api/moderation/reports/{report}/close": { path: { report: string }; answer: ModeratorAction };
  "GET /api/moderation/players": { query: { name: string }; answer: FoundPlayers };
  "GET /api/moderation/players/{player}": { path: { player: string }; answer: PlayerFile };
  "GET /api/moderation/players/{player}/company": { path: { player: string }; answer: Company };
  "POST /api/moderation/actions": { body: NewSanction; answer: ModeratorAction };
  "POST /api/moderation/actions/{action}/undo": { path: { action: string }; answer: ModeratorAction };
  "GET /api/moderation/log": { query: { page?: number }; answer: ModerationLog };
  "GET /api/moderation/figures": { answer: Figures };
  "GET /api/moderation/flags": { query: { page?: number }; answer: Flags };
  "GET /api/moderation/players/{player}/flags": { path: { player: string }; query: { page?: number }; answer: Flags };
  "POST /api/moderation/flags/{flag}/close": { path: { flag: string }; answer: Flag };
  "POST /api/reports": { body: NewReport; answer: ReportFiled };
  "GET /api/me/sanctions": { answer: MySanctions };
  "POST /api/me/sanctions/seen": { body: SanctionsSeen; answer: MySanctions };
  "POST /api/me/refunds/seen": { body: RefundsSeen; answer: null };
  "GET /api/me/data": { answer: MyData };
  "GET /api/me/records": { query: { since?: number }; answer: Blob };
  "GET /api/openapi.json": { answer: { [key: string]: unknown } };
}
