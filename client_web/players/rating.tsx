/** A rating, and how it got there. */

import type { RatingPoint, Totals } from "../protocol";
import { bring } from "../app/lazy";
import { languageTag, t } from "../i18n/index";

bring({ styles: ["players/players.css"], strings: ["account"] });

const [WIDTH, HEIGHT, LEFT, MARGIN] = [320, 130, 38, 10];
const GRID_STEP = 50;

export const dayOf = (at: number) => new Date(at).toLocaleDateString(languageTag(), { day: "numeric", month: "short" });

export function Rating({ totals: { rating, provisional, shared_rank: rank } }: { totals: Totals }) {
  const notes = [provisional && t("rating.provisional"), rank !== null && t("rating.rank", { rank })];
  return <p class="rating">
    <span>{t("rating.title")}</span>
    <b class="sign">{rating ?? "—"}</b>
    <span>{rating === null ? t("rating.none") : notes.filter(Boolean).join(" · ")}</span>
  </p>;
}

/** One step for each ranked match. At least two. */
export function RatingChart({ points }: { points: readonly RatingPoint[] }) {
  const label = t("rating.chart", { from: points[0].rating, to: points[points.length - 1].rating, count: points.length });
  return <Trend steps={points.map(({ at, rating }) => ({ at, value: rating }))} gridStep={GRID_STEP} label={label} />;
}

type TrendProps = { steps: readonly { at: number; value: number }[]; gridStep: number; most?: number; label: string };

/** A figure over at least two matches, evenly spaced. */
export function Trend({ steps, gridStep, most = Infinity, label }: TrendProps) {
  const values = steps.map((step) => step.value);
  const low = Math.floor((Math.min(...values) - 1) / gridStep) * gridStep;
  const high = Math.min(most, Math.ceil((Math.max(...values) + 1) / gridStep) * gridStep);
  const x = (index: number) => LEFT + (index / (steps.length - 1)) * (WIDTH - LEFT - MARGIN);
  const y = (value: number) => MARGIN + ((high - value) / (high - low)) * (HEIGHT - 2 * MARGIN);
  const line = `M${values.map((value, index) => `${x(index).toFixed(1)} ${y(value).toFixed(1)}`).join("L")}`;
  const last = steps.length - 1;
  return <svg class="rating-chart" viewBox={`0 0 ${WIDTH} ${HEIGHT + 14}`} role="img" aria-label={label}>
    {[low, (low + high) / 2, high].map(
      (mark) => <><path class="rating-grid" d={`M${LEFT} ${y(mark)}H${x(last)}`} />
        <text x={LEFT - 6} y={y(mark) + 4} text-anchor="end">{mark}</text></>,
    )}
    <path class="rating-area" d={`${line}V${y(low)}H${LEFT}z`} />
    <path class="rating-line" d={line} />
    <circle cx={x(last)} cy={y(values[last])} r="4" />
    <text x={LEFT} y={HEIGHT + 8}>{dayOf(steps[0].at)}</text>
    <text x={x(last)} y={HEIGHT + 8} text-anchor="end">{dayOf(steps[last].at)}</text>
  </svg>;
}
