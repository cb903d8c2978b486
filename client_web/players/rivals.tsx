/** What only the player sees on a profile: their private totals, and how they stand with others. */

import type { Scorecard } from "../protocol";
import { t } from "../i18n/index";
import { isHidden } from "../net/hidden-names";
import { useApi } from "../net/use-api";
import { countedLisas, lisasName } from "../rivals/lisas";
import { streakInWords, theirWins } from "../rivals/rivalry";
import { Avatar } from "../ui/avatar";
import { Awaiting, Empty } from "../ui/page";

type FiguresProps<Totals> = { totals: Totals; names: (keyof Totals & string)[]; mode: string | null };

/** `names` are the totals to show; the lisas follow, if there have been any. `mode` is null for all games together. */
export function Figures<Totals extends Scorecard>({ totals, names, mode }: FiguresProps<Totals>) {
  const shown: typeof names = totals.lisas || totals.lisas_taken ? [...names, "lisas", "lisas_taken"] : names;
  return <dl class="player-figures">
    {shown.map((name) => <div><dt>{t(`totals.${name}`, { lisas: lisasName(mode) })}</dt><dd>{Number(totals[name])}</dd></div>)}
  </dl>;
}

export function PrivateTotals() {
  const totals = useApi("GET /api/me/private-totals", {}, { signed: true }).data;
  if (!totals?.played) return null;
  return <section class="panel stack player-private" aria-labelledby="private-totals">
    <h3 id="private-totals">{t("rivals.private")}</h3>
    <Figures totals={totals} names={["played", "wins", "losses", "streak", "best_streak"]} mode={null} />
    <small class="muted centred">{t("rivals.private.note")}</small>
  </section>;
}

export function HeadToHead({ player }: { player: string }) {
  const rivalry = useApi("GET /api/me/rivals/{player}", { player }, { signed: true }).data;
  if (!rivalry?.last_at) return null;
  const { name, against, together } = rivalry;
  return <section class="panel stack head-to-head" aria-labelledby="head-to-head">
    <h3 id="head-to-head">{t("rivals.head_to_head")}</h3>
    {against.played > 0 && <Score card={against} ours={t("you")} theirs={name} />}
    {together.played > 0 && <Score card={together} ours={t("rivals.together")} theirs={t("rivals.others")} />}
    <small class="muted centred">{t("rivals.note")}</small>
  </section>;
}

function Score({ card, ours, theirs }: { card: Scorecard; ours: string; theirs: string }) {
  const notes = [t("profile.played", { count: card.played }), streakInWords(card)].filter(Boolean);
  const side = (name: string, wins: number, lisas: number) =>
    <p><bdi>{name}</bdi> <b>{wins}</b> {lisas > 0 && <span class="chip">{countedLisas(null, lisas)}</span>}</p>;
  return <div class="paper versus">
    {side(ours, card.wins, card.lisas)}
    {side(theirs, theirWins(card), card.lisas_taken)}
    <small>{notes.join(" · ")}</small>
  </div>;
}

export function RivalList() {
  const answer = useApi("GET /api/me/rivals", {}, { signed: true });
  if (!answer.data) return <Awaiting answer={answer} />;
  if (!answer.data.rivals.length) return <Empty text={t("rivals.none")} />;
  return <div class="entries">
    {answer.data.rivals.map((rival) => {
      const { player, name, against, together } = rival;
      const Tag = isHidden(rival) ? "div" : "a";
      const notes = [together.played > 0 && `${t("rivals.together")} ${together.wins}–${theirWins(together)}`, streakInWords(against)];
      return <Tag class="entry" href={Tag === "a" ? `/p/${player}` : undefined}>
        <Avatar name={name} player={player} />
        <span class="entry-text">
          <bdi class="clipped">{name}</bdi>
          <small class="muted">{notes.filter(Boolean).join(" · ")}</small>
        </span>
        {against.played > 0 && <b class="display rival-score">{against.wins}–{theirWins(against)}</b>}
      </Tag>;
    })}
  </div>;
}
