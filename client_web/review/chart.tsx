/** One seat's chance of winning through the match. A press goes to that moment. */

import type { Replay, SeatReview } from "../protocol";
import { t } from "../i18n/index";
import { percent } from "./moments";

const MOST_HAND_LABELS = 12;

type ChartProps = { replay: Replay; review: SeatReview; onSeek(hand: number, move: number): void };

export function Chart({ replay, review: { chart, costliest }, onSeek }: ChartProps) {
  const { hands } = replay;
  /** Every hand is as wide as any other. */
  const across = ({ hand, move }: { hand: number; move: number }) =>
    (100 * (hand - 1 + move / (hands[hand - 1].moves.length || 1))) / hands.length;
  const line = chart.map((point) => `${across(point)} ${100 * (1 - point.chance)}`).join("L");
  const chances = chart.map(({ chance }) => chance);
  const summary = t("review.chart.summary", {
    low: percent(Math.min(...chances), 0),
    high: percent(Math.max(...chances), 0),
  });
  const labelEvery = Math.ceil(hands.length / MOST_HAND_LABELS);

  const pressed = ({ clientX, currentTarget }: MouseEvent & { currentTarget: Element }) => {
    const { left, width } = currentTarget.getBoundingClientRect();
    const place = (hands.length * Math.max(0, clientX - left)) / width;
    const hand = Math.min(Math.floor(place), hands.length - 1);
    onSeek(hand, Math.round((place - hand) * hands[hand].moves.length));
  };
  return <figure class="review-chart">
    <figcaption>{t("review.chart")}</figcaption>
    <div class="review-plot" role="img" aria-label={summary} onClick={pressed}>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path class="area" d={`M0 100L${line}V100z`} />
        <path class="grid" d={`M0 50h100${hands.map((_, hand) => (hand && hand % labelEvery === 0 ? `M${(100 * hand) / hands.length} 0v100` : "")).join("")}`} />
        <path class="line" d={`M${line}`} />
      </svg>
      <small>{percent(0.5, 0)}</small>
      {costliest.map(
        (choice, rank) =>
          <b class={`review-rank ${choice.grade}`} style={{ left: `${across(choice)}%`, top: `${100 * (1 - choice.chance)}%` }}>{rank + 1}</b>,
      )}
    </div>
    <div class="review-hands" aria-hidden="true">
      {hands.map((_, hand) => <span>{hand % labelEvery ? "" : hand + 1}</span>)}
    </div>
  </figure>;
}
