/** What waits for the player, as notes at the top of a place. */

import type { Lobby, MyTournament, NextMatch } from "../protocol";
import type { Children } from "../view";
import { recall } from "../app/storage";
import { useStore } from "../app/store";
import { languageTag, t } from "../i18n/index";
import { learnAtTable } from "../learn/guided";
import { connection } from "../net/connection";
import { friends } from "../net/friends";
import { partner, useLobby } from "../net/lobby";
import { useApi } from "../net/use-api";
import { Avatar } from "../ui/avatar";
import { Icon } from "../ui/icon";
import { useOpenTable } from "./life";
import { Note } from "./note";

/** With the seven controls that are always there, the home screen then has ten. */
const MOST_NOTES = 3;
const FRIENDS_EVERY_MS = 10_000;
const FIXTURES_EVERY_MS = 60_000;
const DAILY_EVERY_MS = 600_000;

/** The most pressing first. */
export function useWaiting(life: Lobby | null, mode: string): Children[] {
  useStore(connection);
  const stranger = recall("token") === null;
  const notes = [useFixtures()[0], useFriends(), useDaily(mode, stranger), useParty(), useOpenTable(life), stranger && lesson()];
  return notes.filter(Boolean).slice(0, MOST_NOTES);
}

const dueAt = ({ play_at: at, play_by: by, starts_at: startsAt }: NextMatch) => at ?? by ?? startsAt ?? Number.MAX_SAFE_INTEGER;

/** A note for the player's next match in each of their tournaments, the soonest first. */
export function useFixtures() {
  const { me } = useStore(connection);
  const { data } = useApi("GET /api/me/tournaments", me && {}, { signed: true, everyMs: FIXTURES_EVERY_MS });
  return (data?.tournaments ?? [])
    .flatMap(({ summary, me: { next } }) => (next && next.number !== null ? [{ summary, next }] : []))
    .sort((a, b) => dueAt(a.next) - dueAt(b.next))
    .map(fixture);
}

function fixture({ summary: { tournament, name }, next }: { summary: MyTournament["summary"]; next: NextMatch }) {
  const day = { weekday: "short", day: "numeric", month: "short" } as const;
  const when = next.play_at
    ? new Date(next.play_at).toLocaleString(languageTag(), { ...day, hour: "numeric", minute: "2-digit" })
    : next.play_by
      ? t("waiting.by", { day: new Date(next.play_by).toLocaleDateString(languageTag(), day) })
      : t("waiting.table", { number: next.number });
  return <Note
    key={tournament}
    name="fixture"
    href={`/tournaments/${tournament}?round=${next.round}`}
    mark={<Icon name="flag" />}
    title={t("waiting.fixture")}
    text={`${when} · ${name}`}
  />;
}

function useFriends() {
  const { news } = useStore(friends);
  const following = { signed: true, everyMs: FRIENDS_EVERY_MS, again: news };
  const list = useApi("GET /api/me/friends", news?.has_friends ? {} : null, following).data;
  const online = list?.friends.filter((friend) => friend.online) ?? [];
  const asking = news?.requests ? t("waiting.requests", { count: news.requests }) : null;
  if (!online.length) return asking && <Note key="friends" name="friends" href="/friends" mark={<Icon name="pair" />} title={asking} />;
  const [{ name, player }] = online;
  return <Note
    key="friends"
    name="friends"
    href="/friends"
    mark={<Avatar name={name} player={player} />}
    title={t("waiting.online", { count: online.length, name })}
    text={asking ?? t("waiting.online.about")}
  />;
}

/** Until today's set is finished. A stranger has not begun it, so the server is not asked. */
function useDaily(mode: string, stranger: boolean) {
  const { me } = useStore(connection);
  const day = useApi("GET /api/daily/{mode}", me && { mode }, { signed: true, everyMs: DAILY_EVERY_MS }).data;
  if (!stranger && (!day || day.mine?.finished)) return null;
  const text = day?.mine
    ? t("waiting.daily.begun", { count: day.mine.hands.length, hands: day.hands })
    : day?.streak ? t("waiting.daily.streak", { count: day.streak }) : t("waiting.daily.about");
  return <Note key="daily" name="daily" href="/today" mark={<Icon name="calendar" />} title={t("waiting.daily")} text={text} />;
}

function useParty() {
  useLobby();
  const friend = partner();
  if (!friend) return null;
  const { name, player } = friend;
  return <Note key="party" name="party" href="/party" mark={<Avatar name={name} player={player} />} title={t("waiting.party", { name })} />;
}

const lesson = () =>
  <Note key="lesson" name="lesson" act={() => learnAtTable()} mark={<Icon name="bulb" />} title={t("waiting.lesson")} text={t("home.learn.about")} />;
