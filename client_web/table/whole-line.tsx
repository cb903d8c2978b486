/** Tiles laid out as a line, and the dialog that shows a long line whole at a size that can be read. */

import type { Placed } from "../tiles/layout";
import { preferences } from "../app/preferences";
import { t } from "../i18n/index";
import { frameToScroll } from "../tiles/framing";
import { Tile } from "../tiles/tile";
import { Dialog } from "../ui/dialog";
import { Icon } from "../ui/icon";
import { useLayoutEffect, useMemo, useRef, useState } from "../view";

/** Tiles are drawn at this size and the whole line is scaled, so that a zoom can glide. */
export const DRAWN_HALF = 40;

type View = { x: number; y: number; half: number };

export function box({ x, y, lying }: Placed, half: number) {
  const [width, height] = lying ? [2 * half, half] : [half, 2 * half];
  return { left: x * half - width / 2, top: y * half - height / 2, width, height };
}

type LaidTilesProps = { tiles: Placed[]; view: View; colored: boolean; classOf(placed: Placed): string; slammed?: Placed };

const BURST = "M50 3l8 25 22-15-8 25 25 4-22 12 16 22-26-6 1 27-16-22-14 21 0-27-27 7 17-21-23-13 26-3-10-26 23 15z";

export function LaidTiles({ tiles, view, colored, classOf, slammed }: LaidTilesProps) {
  const transform = `translate(${view.x}px, ${view.y}px) scale(${view.half / DRAWN_HALF})`;
  return <div class="line-tiles" style={{ transform, "--half": `${DRAWN_HALF}px` }}>
    {slammed &&
      <div key={`burst ${slammed.tile}`} class="burst" style={{ left: slammed.x * DRAWN_HALF, top: slammed.y * DRAWN_HALF }}>
        <svg viewBox="0 0 100 100" aria-hidden="true"><path d={BURST} /></svg>
      </div>}
    {tiles.map((placed) => <Laid key={placed.tile} placed={placed} colored={colored} class={classOf(placed)} />)}
  </div>;
}

/** A move changes two of these at most, and Preact skips a node that it has already seen. */
function Laid({ placed, colored, class: extra }: { placed: Placed; colored: boolean; class: string }) {
  const { tile, face, x, y, lying } = placed;
  return useMemo(
    () => <div class={`laid ${extra}`} data-tile={tile} style={{ ...box(placed, DRAWN_HALF), zIndex: Math.round(y * 2) + 500 }}>
      <Tile tile={face} lying={lying} colored={colored} />
    </div>,
    [face, x, y, lying, colored, extra, preferences.value.easyToSee],
  );
}

/** The size of an element, once it has one, and the screen's width at that time. */
export function useArea() {
  const element = useRef<HTMLDivElement>(null);
  const [area, setArea] = useState<{ width: number; height: number; screen: number } | null>(
    null,
  );
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect: { width, height } }]) => {
      if (width && height) setArea({ width, height, screen: innerWidth });
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return [element, area] as const;
}

export function WholeLineButton({ hidden, top, onClick }: { hidden: number; top: number; onClick(): void }) {
  const label = t("table.line.show", { count: hidden });
  return <button
    class="line-zoom"
    style={{ top }}
    aria-label={label}
    title={label}
    aria-haspopup="dialog"
    onClick={onClick}
  >
    <Icon name="zoom" />+{hidden}
  </button>;
}

export function WholeLine({ moves, colored, onClose }: { moves: string[]; colored: boolean; onClose(): void }) {
  const [ruler, area] = useArea();
  const framed = area && frameToScroll(moves, area.width);
  const tiles = framed?.line.tiles ?? [];
  const classOf = (placed: Placed) => (placed === tiles[tiles.length - 1] ? "newest" : "");
  return <Dialog title={t("table.line.whole")} class="line-dialog" onClose={onClose}>
    <div class="felt" role="region" tabIndex={0} aria-label={t("table.line.whole")}>
      <div class="line-ruler" ref={ruler} />
      {framed &&
        <div class="line-whole" style={{ height: framed.height }}>
          <LaidTiles tiles={tiles} view={framed.view} colored={colored} classOf={classOf} />
        </div>}
    </div>
  </Dialog>;
}
