/** A move that could have been better, as a button that goes to it. */

import type { GradedChoice, Hindsight, Replay } from "../protocol";
import type { Children } from "../view";
import { languageTag, locale, t } from "../i18n/index";
import { holdersOf, sitterAt } from "../replay/seating";
import { laying } from "../tiles/notation";
import { Tile } from "../tiles/tile";

export type Viewing = { replay: Replay; onSeek(hand: number, move: number): void };

export const percent = (share: number, decimals: number) =>
  share.toLocaleString(languageTag(), { style: "percent", minimumFractionDigits: decimals });

export const retryLink = ({ hand, move }: GradedChoice) => `?retry=${hand}.${move}`;

export function Fault({ choice, rank, ...viewing }: Viewing & { choice: GradedChoice; rank?: number }) {
  const { grade, loss, reason } = choice;
  return <Moment
    {...viewing}
    at={choice}
    badge={rank && <b class={`review-rank ${grade}`} aria-hidden="true">{rank}</b>}
    cost={<span class={`chip review-grade ${grade}`}>{t(`review.grade.${grade}`)}{choice.better && ` −${percent(loss, 1)}`}</span>}
    >{reason && <span class="review-reason">{reason[locale.value.language]}</span>}</Moment>;
}

export function Regret({ regret, ...viewing }: Viewing & { regret: Hindsight }) {
  const cost = <span class="chip">{t("review.points", { count: regret.points })}</span>;
  return <Moment {...viewing} at={regret} cost={cost} />;
}

type MomentProps = Viewing & { at: GradedChoice | Hindsight; badge?: Children; cost: Children; children?: Children };

function Moment({ replay, onSeek, at: { hand, move, played, better }, badge, cost, children }: MomentProps) {
  const ends = replay.hands[hand - 1].moves[move - 2]?.ends;
  const { seat } = replay.hands[hand - 1].moves[move - 1];
  const by = holdersOf(replay.record, seat).length > 1 && sitterAt(replay.record, seat, hand, move).name;

  /** The line bends, so an end is named by its number and not as left or right. */
  const shown = (label: string, made: string) => {
    const lay = laying(made);
    const number = lay?.end && ends ? ends[lay.end === "L" ? 0 : 1] : null;
    return <span class="review-move">
      <span>{label}</span>
      {lay ? <Tile tile={lay.tile} label={lay.tile} lying colored={replay.traits.max_pip > 6} /> : t(`table.${made}`)}
      {number !== null && <small>{t("review.on", { number })}</small>}
    </span>;
  };
  return <li>
    <button class="review-moment" onClick={() => onSeek(hand - 1, move - 1)}>
      <span class="review-when">{badge}<span>{t("review.when", { hand, move })}{by && <> · <bdi>{by}</bdi></>}</span>{cost}</span>
      <span class="review-moves">{shown(t("review.played"), played)}{better && shown(t("review.better"), better)}</span>
      {children}
    </button>
  </li>;
}
