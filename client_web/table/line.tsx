/** The line of tiles on the table, and the places where the chosen tile may go. */

import type { Line as LaidLine, Placed } from "../tiles/layout";
import type { Point } from "./motion";
import type { Scene } from "./scene";
import { lastOf } from "../app/builtins";
import { usePreferences } from "../app/preferences";
import { t } from "../i18n/index";
import { endsOnly } from "../tiles/ends";
import { frame, frameLastPlay, reachFor } from "../tiles/framing";
import { landing, layLine } from "../tiles/layout";
import { laying } from "../tiles/notation";
import { useLayoutEffect, useRef, useState } from "../view";
import { offerFocus } from "./focus";
import { jolt, middleOf, slideIn } from "./motion";
import { spoken } from "./scene";
import { DRAWN_HALF, LaidTiles, WholeLine, WholeLineButton, box, useArea } from "./whole-line";

/** Pips smaller than this are hard to read. */
const LEAST_HALF = 14;
/** Six pips can be told apart at a smaller size than nine. */
const LEAST_DOUBLE_SIX_HALF = 11;
/** For a player who has asked for large tiles: the least that they are shown at, and the ends' size from then on. */
const LEAST_LARGE_HALF = 28;
const LARGE_END_HALF = 34;
const NARROWEST_PHONE_PX = 320;

export interface Choice {
  /** The chosen tile's moves: one, or one for each end. */
  moves: readonly string[];
  dragging: boolean;
  hinted: string | null;
  play: (move: string, slam?: boolean) => void;
  cancel: () => void;
}

type LineProps = { scene: Scene; choice?: Choice | null; counted: boolean };

export function Line({ scene, choice, counted }: LineProps) {
  const [element, area] = useArea();
  const { easyToSee } = usePreferences();
  const lays = scene.moves.filter(({ move }) => laying(move));

  // A new reach would move laid tiles, so it waits for the next hand or a turn of the screen.
  const fixed = useRef({ screen: 0, reach: 0 });
  if (area && (lays.length < 2 || fixed.current.screen !== area.screen)) {
    fixed.current = { screen: area.screen, reach: reachFor(area, scene.traits.max_pip) };
  }
  const moves = lays.map(({ move }) => move);
  const whole = layLine(moves, fixed.current.reach);
  const colored = scene.traits.max_pip > 6;
  // The count takes much of a phone, and the last play matters more then than the whole line.
  const fitted = area && (counted ? frameLastPlay(whole, area, LEAST_HALF) : frame(whole, area));
  const large = easyToSee && !counted;
  const least = large ? LEAST_LARGE_HALF : colored ? LEAST_HALF : LEAST_DOUBLE_SIX_HALF;
  // A page that is zoomed has fewer pixels, and larger ones.
  const zoom = area ? Math.max(1, NARROWEST_PHONE_PX / area.screen) : 1;
  const ends = fitted && fitted.half * zoom < least ? endsOnly(whole, moves, area, large ? LARGE_END_HALF : undefined) : null;
  const newestTile = lastOf(whole.tiles)?.tile;
  const slammed = Boolean(newestTile) && newestTile === scene.slammed;
  const { line, view } = ends ?? { line: whole, view: fitted };
  const [zoomed, setZoomed] = useState(false);

  // Measured as the table changes size, rather than at each move.
  const onScreen = useRef<{ corner: Point; seats: (Point | undefined)[] } | null>(null);
  useLayoutEffect(() => {
    const faces = scene.sitters.map((_, seat) => document.querySelector(`.place-face[data-seat="${seat}"]`));
    const corner = area && element.current?.getBoundingClientRect();
    if (corner) onScreen.current = { corner, seats: faces.map((face) => (face ? middleOf(face) : undefined)) };
  }, [area, scene.bottom]);

  const newest = line.tiles.find(({ tile }) => tile === newestTile);
  const drawn = useRef(lays.length);
  useLayoutEffect(() => {
    const tile = element.current?.querySelector<HTMLElement>(".laid.newest");
    if (view && tile && newest && onScreen.current && lays.length === drawn.current + 1) {
      const { corner, seats } = onScreen.current;
      const to = { x: corner.x + view.x + newest.x * view.half, y: corner.y + view.y + newest.y * view.half };
      slideIn(tile, { seat: seats[lays[lays.length - 1].seat], to, scale: view.half / DRAWN_HALF, lying: newest.lying, slammed });
      if (slammed) jolt(element.current);
    }
    drawn.current = lays.length;
  }, [lays.length]);

  const { arms, tiles } = whole;
  const label = arms
    ? t("table.line", { count: tiles.length, left: arms.L.number, right: arms.R.number })
    : t("table.line.empty");
  const classOf = (placed: Placed) =>
    placed.tile === newestTile ? "newest" : view && area && isCut(placed, view, area) ? "cut" : "";
  const hidden = tiles.length - line.tiles.length;
  return <>
    <div class={`line-area ${choice ? "choosing" : ""}`} ref={element}>
      <p class="sr-only">{label}</p>
      {view && <LaidTiles key={hidden > 0} tiles={line.tiles} view={view} colored={colored} classOf={classOf} slammed={slammed ? newest : undefined} />}
      {ends?.overview && <LaidTiles tiles={tiles} view={ends.overview} colored={colored} classOf={() => "small"} />}
      {ends && <WholeLineButton hidden={hidden} top={ends.view.y} onClick={() => setZoomed(true)} />}
      {view && choice && <Targets line={line} view={view} choice={choice} />}
    </div>
    {zoomed && <WholeLine moves={moves} colored={colored} onClose={() => setZoomed(false)} />}
  </>;
}

function isCut(
  placed: Placed,
  { x, y, half }: { x: number; y: number; half: number },
  area: { width: number; height: number },
) {
  const { left, top, width, height } = box(placed, half);
  return Math.min(x + left, y + top, area.width - x - left - width, area.height - y - top - height) < 0;
}

/** The line snakes, so the arrows go by where the ends are on the screen. */
function Targets({ line, view, choice }: { line: LaidLine; view: { x: number; y: number; half: number }; choice: Choice }) {
  const group = useRef<HTMLDivElement>(null);
  const targets = choice.moves
    .flatMap((move) => {
      const laid = laying(move);
      return laid ? [{ move, ...laid, placed: landing(line, laid.tile, laid.end) }] : [];
    })
    .sort((a, b) => a.placed.x - b.placed.x);

  useLayoutEffect(() => {
    if (!choice.dragging) offerFocus(group.current?.querySelector("button"));
  }, [choice.moves[0], choice.dragging]);

  const keyed = (event: KeyboardEvent) => {
    const target = targets[["ArrowLeft", "ArrowRight"].indexOf(event.key)];
    if (target && !event.repeat) choice.play(target.move, event.shiftKey);
    else if (event.key === "Escape") choice.cancel();
  };
  return <div
    class="targets"
    ref={group}
    style={{ left: view.x, top: view.y }}
    onKeyDown={keyed}
  >
    {targets.map(({ move, tile, end, placed }, index) => {
      const number = end && line.arms?.[end].number;
      return <div key={move} class="landing" style={box(placed, view.half)}>
        <button
          class={`target ${move === choice.hinted ? "hinted" : ""}`}
          data-move={move}
          aria-label={t(end ? "table.play_on" : "table.play_first", { tile: spoken(tile), number })}
          onClick={(event) => choice.play(move, event.shiftKey)}
        >
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path
              d={targets.length < 2 ? "M4 7h16l-8 13z" : index ? "M7 4v16l13-8z" : "M17 4v16L4 12z"}
            />
          </svg>
        </button>
      </div>;
    })}
  </div>;
}
