/** How the player stands with the other people at a table. */

import type { Scorecard, Snapshot } from "../protocol";
import { bring } from "../app/lazy";
import { useStore } from "../app/store";
import { t } from "../i18n/index";
import { connection } from "../net/connection";
import { useApi } from "../net/use-api";
import { keep, kept } from "../ui/kept";
import { toast } from "../ui/toast";
import { useEffect } from "../view";
import { lisasName } from "./lisas";

bring({ styles: ["rivals/rivals.css"], strings: ["rivals"] });

/** The other side's wins, in which a lisa counts two as it does in the player's own. */
export const theirWins = (card: Scorecard) => card.losses + card.lisas_taken;

export const streakInWords = ({ streak }: Scorecard) =>
  Math.abs(streak) > 1 && t(streak > 0 ? "rivals.streak.won" : "rivals.streak.lost", { count: Math.abs(streak) });

type Standing = { names: string[]; partner: boolean; card: Scorecard };

/**
 * With each person as they sit now or, where that has never happened, the other way. A pair who
 * have always played together share one line.
 */
function useStandings({ traits, seats, status, played_by_ids: played, match }: Snapshot): Standing[] {
  const me = useStore(connection).me?.player;
  const players = status === "finished" ? played : seats.map((seat) => seat?.player ?? null);
  const others = players.filter((player) => player && player !== me);
  const sideOf = (player: string) => traits.sides[players.indexOf(player)];
  const inputs = me && players.includes(me) && others.length ? { among: others.sort().join(",") } : null;
  const { data } = useApi("GET /api/me/rivals", inputs, { signed: true, again: `${match} ${status}` });
  const standings = new Map<string, Standing>();
  for (const { player, name, against, together } of data?.rivals ?? []) {
    const partner = sideOf(player) === sideOf(me ?? "") ? together.played > 0 : against.played === 0;
    const card = partner ? together : against;
    const key = JSON.stringify([sideOf(player), partner, card]);
    standings.set(key, { names: [...(standings.get(key)?.names ?? []), name], partner, card });
  }
  return [...standings.values()].sort((one, other) => Number(one.partner) - Number(other.partner));
}

const titleOf = ({ names, partner }: Standing) =>
  t(partner ? "rivals.with" : "rivals.against", { name: names.length > 1 ? t("rivals.pair", { one: names[0], other: names[1] }) : names[0] });
const scoreOf = ({ card }: Standing) => `${card.wins}–${theirWins(card)}`;

export function RivalriesHere({ snapshot }: { snapshot: Snapshot }) {
  const standings = useStandings(snapshot);
  if (!standings.length) return null;
  return <ul class="rivalries" aria-label={t("rivals.title")}>
    {standings.map((standing) => {
      const { card } = standing;
      const lisas = card.lisas + card.lisas_taken > 0 && `${lisasName(null).toLowerCase()} ${card.lisas}–${card.lisas_taken}`;
      const notes = [streakInWords(card), lisas].filter(Boolean).join(" · ");
      return <li>
        <span><bdi>{titleOf(standing)}</bdi> {notes && <small>{notes}</small>}</span>
        <b class={card.wins > theirWins(card) ? "ahead" : ""}>{scoreOf(standing)}</b>
      </li>;
    })}
  </ul>;
}

export function RivalriesToast({ snapshot }: { snapshot: Snapshot }) {
  const text = useStandings(snapshot).map((standing) => `${titleOf(standing)} ${scoreOf(standing)}`).join(" · ");
  useEffect(() => {
    const news = `${snapshot.match} ${text}`;
    if (!text || kept("rivals.told") === news) return;
    keep("rivals.told", news);
    toast(text);
  }, [text]);
  return null;
}
