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
  const ratings = points.map((point) => point.rating);
  const low = Math.floor((Math.min(...ratings) - 1) / GRID_STEP) * GRID_STEP;
  const high = Math.ceil((Math.max(...ratings) + 1) / GRID_STEP) * GRID_STEP;
  const x = (index: number) => LEFT + (index / (points.length - 1)) * (WIDTH - LEFT - MARGIN);
  const y = (rating: number) => MARGIN + ((high - rating) / (high - low)) * (HEIGHT - 2 * MARGIN);
  const line = `M${ratings.map((rating, index) => `${x(index).toFixed(1)} ${y(rating).toFixed(1)}`).join("L")}`;
  const last = points.length - 1;
  const label = t("rating.chart", { from: ratings[0], to: ratings[last], count: points.length });
  return <svg class="rating-chart" viewBox={`0 0 ${WIDTH} ${HEIGHT + 14}`} role="img" aria-label={label}>
    {[low, (low + high) / 2, high].map(
      (mark) => <><path class="rating-grid" d={`M${LEFT} ${y(mark)}H${x(last)}`} />
        <text x={LEFT - 6} y={y(mark) + 4} text-anchor="end">{mark}</text></>,
    )}
    <path class="rating-area" d={`${line}V${y(low)}H${LEFT}z`} />
    <path class="rating-line" d={line} />
    <circle cx={x(last)} cy={y(ratings[last])} r="4" />
    <text x={LEFT} y={HEIGHT + 8}>{dayOf(points[0].at)}</text>
    <text x={x(last)} y={HEIGHT + 8} text-anchor="end">{dayOf(points[last].at)}</text>
  </svg>;
}
