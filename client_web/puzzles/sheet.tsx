/** The sheet that comes up when a puzzle has been played out, won or lost. */

import type { PlayedOut, Puzzle, PuzzleVerdict } from "../protocol";
import type { Scene } from "../table/scene";
import type { Children } from "../view";
import type { Attempt } from "./attempt";
import { t } from "../i18n/index";
import { HandCount } from "../table/count";
import { offerFocus } from "../table/focus";
import { Icon } from "../ui/icon";
import { Scrolling } from "../ui/scrolling";
import { useLayoutEffect, useRef } from "../view";
import { Reasoning, moveInWords } from "./reasoning";

type SheetProps = { puzzle: Puzzle; scene: Scene; attempt: Attempt; verdict: PuzzleVerdict; end: PlayedOut; next: Children };

export function Sheet({ puzzle, scene, attempt, verdict, end, next }: SheetProps) {
  const { wrong, wrongMove } = attempt;
  const footer = useRef<HTMLElement>(null);
  useLayoutEffect(() => offerFocus(footer.current?.querySelector<HTMLElement>(".primary")), []);

  const reasoning = <>
    <Reasoning puzzle={puzzle} scene={scene} verdict={verdict} />
    <p class="puzzle-themes">{verdict.themes.map((theme) => <span>{t(`puzzle.theme.${theme}`)}</span>)}</p>
  </>;
  const inWords = (move: string) => moveInWords(move, [...puzzle.moves, ...attempt.moves.slice(0, wrong?.index)]);
  return <section class="paper between">
    <Scrolling class="between-body" role="region" aria-label={t("puzzle.title")} tabIndex={0}>
      <header class={`outcome named ${wrong ? "lost" : ""}`}>
        <h2 class="sign">{wrong ? t("puzzle.lost") : t("puzzle.won")}</h2>
      </header>
      <div class="puzzle-words">
        {wrong && wrongMove
          ? <>
            <p>{t(wrong.forced ? "puzzle.refuted" : "puzzle.refuted.risk", { move: inWords(wrongMove) })}</p>
            <details>
              <summary>{t("puzzle.solution")}</summary>
              {wrong.index ? <p>{t("puzzle.better", { move: inWords(wrong.better) })}</p> : reasoning}
            </details>
          </>
          : reasoning}
      </div>
      <HandCount scene={scene} hand={{ ...end.result, tiles: end.tiles, stock: [], count: end.count }} />
    </Scrolling>
    <footer ref={footer}>
      <button class="button icon" aria-label={t("puzzle.watch")} title={t("puzzle.watch")} onClick={attempt.watchAgain}>
        <Icon name="eye" />
      </button>
      {wrong && <button class="button primary grow" onClick={attempt.takeBack}>{t("puzzle.again")}</button>}
      {next}
    </footer>
  </section>;
}
