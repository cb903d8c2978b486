/** The line of tiles on the table, and the places where the chosen tile may go. */

/** @import { Line as LaidLine, Placed } from "../tiles/layout.js" */
/** @import { Scene } from "./scene.js" */

import { t } from "../i18n/index.js";
import { frame, frameLastPlay, reachFor } from "../tiles/framing.js";
import { landing, layLine, nextPlaces } from "../tiles/layout.js";
import { laying } from "../tiles/notation.js";
import { Tile } from "../tiles/tile.js";
import { html, useLayoutEffect, useRef, useState } from "../view.js";
import { offerFocus } from "./focus.js";
import { slideIn } from "./motion.js";
import { spoken } from "./scene.js";

/** Tiles are drawn at this size and the whole line is scaled, so that a zoom can glide. */
const DRAWN_HALF = 40;
/** Pips smaller than this are hard to read. */
const LEAST_HALF = 14;

/**
 * @typedef {object} Choice
 * @property {readonly string[]} moves The chosen tile's moves: one, or one for each end.
 * @property {boolean} dragging
 * @property {string | null} hinted
 * @property {(move: string) => void} play
 * @property {() => void} cancel
 */

/** @param {{scene: Scene, choice?: Choice | null}} props */
export function Line({ scene, choice }) {
  const [element, area] = useArea();
  const lays = scene.moves.filter(({ move }) => laying(move));

  // A new reach would move laid tiles, so it waits for the next hand or a turn of the screen.
  const fixed = useRef({ screen: 0, reach: 0 });
  if (area && (lays.length < 2 || fixed.current.screen !== area.screen)) {
    fixed.current = { screen: area.screen, reach: reachFor(area, scene.traits.max_pip) };
  }
  const line = layLine(
    lays.map(({ move }) => move),
    fixed.current.reach,
  );
  // The count takes much of a phone, and the last play matters more then than the whole line.
  const view = area && (scene.ended ? frameLastPlay(line, area, LEAST_HALF) : frame(line, area));

  const drawn = useRef(lays.length);
  useLayoutEffect(() => {
    const newest = element.current?.querySelector(".laid.newest");
    if (view && newest && lays.length === drawn.current + 1) {
      slideIn(newest, lays[lays.length - 1].seat, view.half / DRAWN_HALF);
    }
    drawn.current = lays.length;
  }, [lays.length]);

  const { arms, tiles } = line;
  const label = arms
    ? t("table.line", { count: tiles.length, left: arms.L.number, right: arms.R.number })
    : t("table.line.empty");
  const colored = scene.traits.max_pip > 6;
  const transform = view && `translate(${view.x}px, ${view.y}px) scale(${view.half / DRAWN_HALF})`;
  return html`<div class="line-area ${choice ? "choosing" : ""}" ref=${element}>
    <p class="sr-only">${label}</p>
    ${
      view &&
      html`<div class="line-tiles" style=${{ transform, "--half": `${DRAWN_HALF}px` }}>
        ${tiles.map(
          (placed, index) =>
            html`<div
              key=${placed.tile}
              class="laid ${index === tiles.length - 1 ? "newest" : isCut(placed, view, area) ? "cut" : ""}"
              data-tile=${placed.tile}
              style=${{ ...box(placed, DRAWN_HALF), zIndex: Math.round(placed.y * 2) + 500 }}
            >
              <${Tile} tile=${placed.face} lying=${placed.lying} colored=${colored} />
            </div>`,
        )}
      </div>`
    }
    ${view && view.half < LEAST_HALF && !choice && html`<${EndTags} line=${line} view=${view} />`}
    ${view && choice && html`<${Targets} line=${line} view=${view} choice=${choice} />`}
  </div>`;
}

/**
 * The open ends in large figures, for when a long line has left the tiles small.
 * @param {{line: LaidLine, view: {x: number, y: number, half: number}}} props
 */
function EndTags({ line, view }) {
  return nextPlaces(line).map(
    ({ x, y }, index) =>
      html`<b
        class="end-tag"
        aria-hidden="true"
        style=${{ left: view.x + x * view.half, top: view.y + y * view.half }}
      >
        ${line.arms?.[index ? "R" : "L"].number}
      </b>`,
  );
}

/**
 * @param {Placed} placed
 * @param {number} half
 */
function box({ x, y, lying }, half) {
  const [width, height] = lying ? [2 * half, half] : [half, 2 * half];
  return { left: x * half - width / 2, top: y * half - height / 2, width, height };
}

/**
 * @param {Placed} placed
 * @param {{x: number, y: number, half: number}} view
 * @param {{width: number, height: number}} area
 */
function isCut(placed, { x, y, half }, area) {
  const { left, top, width, height } = box(placed, half);
  return Math.min(x + left, y + top, area.width - x - left - width, area.height - y - top - height) < 0;
}

/**
 * The line snakes, so the arrows go by where the ends are on the screen.
 * @param {{line: LaidLine, view: {x: number, y: number, half: number}, choice: Choice}} props
 */
function Targets({ line, view, choice }) {
  const group = useRef(/** @type {HTMLElement | null} */ (null));
  const targets = choice.moves
    .flatMap((move) => {
      const laid = laying(move);
      return laid ? [{ move, ...laid, placed: landing(line, laid.tile, laid.end) }] : [];
    })
    .sort((a, b) => a.placed.x - b.placed.x);

  useLayoutEffect(() => {
    if (!choice.dragging) offerFocus(group.current?.querySelector("button"));
  }, [choice.moves[0], choice.dragging]);

  /** @param {KeyboardEvent} event */
  const keyed = (event) => {
    const target = targets[["ArrowLeft", "ArrowRight"].indexOf(event.key)];
    if (target && !event.repeat) choice.play(target.move);
    else if (event.key === "Escape") choice.cancel();
  };
  return html`<div
    class="targets"
    ref=${group}
    style=${{ left: view.x, top: view.y }}
    onKeyDown=${keyed}
  >
    ${targets.map(({ move, tile, end, placed }, index) => {
      const number = end && line.arms?.[end].number;
      return html`<div key=${move} class="landing" style=${box(placed, view.half)}>
        <button
          class="target ${move === choice.hinted ? "hinted" : ""}"
          data-move=${move}
          aria-label=${t(end ? "table.play_on" : "table.play_first", { tile: spoken(tile), number })}
          onClick=${() => choice.play(move)}
        >
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path
              d=${targets.length < 2 ? "M4 7h16l-8 13z" : index ? "M7 4v16l13-8z" : "M17 4v16L4 12z"}
            />
          </svg>
        </button>
      </div>`;
    })}
  </div>`;
}

function useArea() {
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  const [area, setArea] = useState(
    /** @type {{width: number, height: number, screen: number} | null} */ (null),
  );
  useLayoutEffect(() => {
    const observer = new ResizeObserver(
      ([
        {
          contentRect: { width, height },
        },
      ]) => {
        if (width && height) setArea({ width, height, screen: innerWidth });
      },
    );
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return /** @type {const} */ ([element, area]);
}
