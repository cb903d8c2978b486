/** How the player stands with the other people at a table. */

import type { Rivalry, Scorecard, Snapshot } from "../protocol";
import { bring } from "../app/lazy";
import { useStore } from "../app/store";
import { t } from "../i18n/index";
import { connection } from "../net/connection";
import { useApi } from "../net/use-api";
import { keep, kept } from "../ui/kept";
import { toast } from "../ui/toast";
import { useEffect } from "../view";

bring({ styles: ["rivals/rivals.css"], strings: ["rivals"] });

/** The other side's wins, in which a lisa counts two as it does in the player's own. */
export const theirWins = (card: Scorecard) => card.losses + card.lisas_taken;

export const streakInWords = ({ streak }: Scorecard) =>
  Math.abs(streak) > 1 && t(streak > 0 ? "rivals.streak.won" : "rivals.streak.lost", { count: Math.abs(streak) });

type Standing = { rivalry: Rivalry; partner: boolean; card: Scorecard };

/** With each person as they sit now or, where that has never happened, the other way. */
function useStandings({ traits, seats, status, played_by_ids: played, match }: Snapshot): Standing[] {
  const me = useStore(connection).me?.player;
  const players = status === "finished" ? played : seats.map((seat) => seat?.player ?? null);
  const others = players.filter((player) => player && player !== me);
  const sideOf = (player: string) => traits.sides[players.indexOf(player)];
  const inputs = me && players.includes(me) && others.length ? { among: others.sort().join(",") } : null;
  const { data } = useApi("GET /api/me/rivals", inputs, { signed: true, again: `${match} ${status}` });
  return (data?.rivals ?? [])
    .map((rivalry) => {
      const { against, together } = rivalry;
      const partner = sideOf(rivalry.player) === sideOf(me ?? "") ? together.played > 0 : against.played === 0;
      return { rivalry, partner, card: partner ? together : against };
    })
    .sort((one, other) => Number(one.partner) - Number(other.partner));
}

const titleOf = ({ rivalry: { name }, partner }: Standing) => t(partner ? "rivals.with" : "rivals.against", { name });
const scoreOf = ({ card }: Standing) => `${card.wins}–${theirWins(card)}`;

export function RivalriesHere({ snapshot }: { snapshot: Snapshot }) {
  const standings = useStandings(snapshot);
  if (!standings.length) return null;
  return <ul class="rivalries" aria-label={t("rivals.title")}>
    {standings.map((standing) => {
      const { card } = standing;
      const lisas = card.lisas + card.lisas_taken > 0 && t("rivals.lisas", { given: card.lisas, taken: card.lisas_taken });
      const notes = [streakInWords(card), lisas].filter(Boolean).join(" · ");
      return <li key={standing.rivalry.player}>
        <bdi>{titleOf(standing)}</bdi>
        {notes && <small>{notes}</small>}
        <b class={card.wins > theirWins(card) ? "ahead" : ""}>{scoreOf(standing)}</b>
      </li>;
    })}
  </ul>;
}

export function RivalriesToast({ snapshot }: { snapshot: Snapshot }) {
  const text = useStandings(snapshot).map((standing) => `${titleOf(standing)} ${scoreOf(standing)}`).join(" · ");
  useEffect(() => {
    if (!text || kept("rivals.told") === snapshot.match) return;
    keep("rivals.told", snapshot.match);
    toast(text);
  }, [text]);
  return null;
}
