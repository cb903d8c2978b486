/** The puzzles' part of the Today screen. */

import type { PuzzleVerdict, SolverRating } from "../protocol";
import { bring } from "../app/lazy";
import { useStore } from "../app/store";
import { hasString, t } from "../i18n/index";
import { connection } from "../net/connection";
import { useApi } from "../net/use-api";
import { Tile } from "../tiles/tile";
import { Icon } from "../ui/icon";
import { Awaiting } from "../ui/page";

bring({ styles: ["puzzles/puzzles.css"], strings: ["puzzles"] });

export const THEMES: PuzzleVerdict["themes"] = ["passes", "firme", "block", "square", "all_pass", "hold_double", "long"];

/** So that a page left open sees the day turn. */
const REFRESH_MS = 60_000;

export const ratingInWords = ({ rating, provisional }: SolverRating) => `${rating}${provisional ? "?" : ""}`;

export function PuzzlesSection({ mode }: { mode: string }) {
  const { me } = useStore(connection);
  // A game with puzzles has the words for their rule.
  const hasPuzzles = hasString(`puzzle.rule.${mode}`);
  const answer = useApi("GET /api/puzzles/today", hasPuzzles ? { mode } : null, { signed: me !== null, everyMs: REFRESH_MS });
  if (!hasPuzzles) return <p class="muted">{t("puzzles.none")}</p>;
  if (!answer.data) return <Awaiting answer={answer} />;
  const { puzzle, tiles, mine, solver } = answer.data;
  return <section class="puzzles" aria-labelledby="puzzles-title">
    <h2 id="puzzles-title">{t("puzzles.title")}</h2>
    <div class="entries">
      <a class="entry" href={`/puzzles/${puzzle}`}>
        <span class="puzzle-tiles">{tiles.map((tile) => <Tile tile={tile} />)}</span>
        <span class="entry-text">
          <b>{t("puzzles.daily")}</b>
          <small class="muted">{mine ? t(mine.correct ? "puzzles.daily.solved" : "puzzles.daily.missed") : t("puzzles.daily.about")}</small>
        </span>
        <Icon name={mine?.correct ? "check" : "next"} />
      </a>
      <a class="entry" href={`/puzzles?mode=${mode}`}>
        <Icon name="bulb" />
        <span class="entry-text">
          <b>{t("puzzles.more")}</b>
          <small class="muted">
            {solver?.answered ? t("puzzles.record", { rating: ratingInWords(solver), solved: solver.solved, answered: solver.answered }) : t("puzzles.more.about")}
          </small>
        </span>
        <Icon name="next" />
      </a>
    </div>
    <nav class="puzzle-themes" aria-label={t("puzzles.themes")}>
      {THEMES.map((theme) => <a href={`/puzzles?mode=${mode}&theme=${theme}`}>{t(`puzzle.theme.${theme}`)}</a>)}
    </nav>
  </section>;
}
