/** The whole screen around a table, shared by live play and the replay viewer. */

import type { Children } from "../view";
import type { Scene } from "./scene";
import { bring } from "../app/lazy";
import { t } from "../i18n/index";
import { Dialog } from "../ui/dialog";
import { useLayoutEffect, useRef, useState } from "../view";
import { ScoreSheet, Scoreboard } from "./scoreboard";

bring({
  styles: [
    "table/styles/stage.css",
    "table/styles/tabletop.css",
    "table/styles/line.css",
    "table/styles/place.css",
    "table/styles/overlays.css",
    "table/styles/speech.css",
    "table/styles/sheets.css",
    "table/styles/count.css",
    "table/styles/between.css",
    "table/styles/large.css",
  ],
  strings: ["table"],
});

const RULED_LINES = 6;

/** As in stage.css: the shape with a column beside the table. */
const WIDE = matchMedia("(orientation: landscape) and (min-width: 960px) and (min-height: 521px)");

const UPRIGHT_PHONE = matchMedia("(orientation: portrait) and (max-width: 559px)");

function useMedia(query: MediaQueryList) {
  const [matches, setMatches] = useState(query.matches);
  useLayoutEffect(() => {
    const changed = () => setMatches(query.matches);
    query.addEventListener("change", changed);
    return () => query.removeEventListener("change", changed);
  }, []);
  return matches;
}

export const useWide = () => useMedia(WIDE);
export const useUprightPhone = () => useMedia(UPRIGHT_PHONE);

interface StageProps {
  scene: Scene;
  title: string;
  class: string;
  start: Children;
  end: Children;
  /** Takes the place of the score, at a table that keeps none. */
  heading?: Children;
  underSheet?: Children;
  beside?: Children;
  notes?: Children;
  aside: Children;
  dock: Children;
  children: Children;
}

/**
 * `start` and `end` flank the score; `aside` takes its room from the table, never from the dock.
 * `beside` is for the wide shape's column. `notes` get a row of their own, so as to cover nothing.
 */
export function Stage({
  scene,
  title,
  class: extra,
  start,
  end,
  heading,
  underSheet,
  beside,
  notes,
  aside,
  dock,
  children,
}: StageProps) {
  const [sheetOpen, setSheetOpen] = useState(false);
  const sheet = useRef<HTMLElement>(null);
  const wide = useWide();
  useLayoutEffect(() => {
    if (wide) sheet.current?.scrollTo(0, sheet.current.scrollHeight);
  }, [scene.hands.length, scene.ended, wide]);
  return <main class={`stage ${extra} ${aside ? "with-aside" : ""}`}>
    <h1 class="sr-only">{title}</h1>
    <header class="stage-bar">
      {start}
      {heading ?? <Scoreboard scene={scene} onClick={() => setSheetOpen(true)} />}
      <div class="stage-tools">{end}</div>
    </header>
    {children}
    <div class="stage-notes">{notes}</div>
    <div class="stage-aside">
      {
        !heading &&
        <section class="paper stage-sheet" tabIndex={0} aria-label={t("table.sheet")} ref={sheet}>
          {wide && <ScoreSheet scene={scene} lines={RULED_LINES} />}
        </section>
      }
      {beside}{aside}
    </div>
    {dock}
    {
      sheetOpen &&
      <Dialog title={t("table.sheet")} onClose={() => setSheetOpen(false)}>
        <div class="sheet-pages" role="region" tabIndex={0} aria-label={t("table.sheet")}>
          <div class="paper"><ScoreSheet scene={scene} /></div>
          {underSheet && <div class="paper">{underSheet}</div>}
        </div>
      </Dialog>
    }
  </main>;
}
