/** The player's own tiles: tap, drag or type to play one or to put them in order; hold or flick to slam one. */

import type { Playing } from "./playing";
import { t } from "../i18n/index";
import { Tile } from "../tiles/tile";
import { Scrolling } from "../ui/scrolling";
import { useLayoutEffect, useRef, useState } from "../view";
import { nearest, useDrag } from "./drag";
import { offerFocus, takesKeys } from "./focus";
import { dealIn } from "./motion";
import { spoken } from "./scene";
import { useUprightPhone } from "./stage";

const ONE_ROW = 7;
/** On an upright phone, this many fit the same height as two rows of lying tiles. */
const TWO_LYING_ROWS = 10;
/** A flick is not aimed, so it chooses between two ends only if it stops this near one. */
const AIMED_PX = 60;

export function Rack({ playing, colored, hinted }: { playing: Playing; colored: boolean; hinted: string | null }) {
  const { tiles, active, chosen, fits } = playing;
  const lying = useUprightPhone() && tiles.length > ONE_ROW && tiles.length <= TWO_LYING_ROWS;
  const rack = useRef<HTMLDivElement>(null);
  const [cursor, setCursor] = useState("");
  const stop = tiles.includes(cursor) ? cursor : (tiles.find(fits) ?? tiles[0]);
  const buttons = () => [...(rack.current?.querySelectorAll("button") ?? [])];
  const slotOf = (tile: string | undefined) =>
    buttons().find((button) => button.dataset.tile === tile);
  const overRack = (y: number) =>
    y > (rack.current?.getBoundingClientRect().top ?? 0) - 12;

  const overTable = (x: number, y: number) => {
    const box = document.querySelector(".tabletop")?.getBoundingClientRect();
    return box !== undefined && x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
  };

  const orderAtGrab = useRef(tiles);
  const fitAtGrab = useRef(false);
  const { drag, grab, callOff, wasDragged } = useDrag({
    moved(tile, x, y) {
      playing.lift(tile);
      const under = overRack(y) && nearest(buttons(), x, y)?.dataset.tile;
      if (under && under !== tile) playing.reorder(tile, tiles.indexOf(under));
    },
    dropped(tile, x, y, flicked) {
      const thrown = flicked && y > (document.querySelector(".tabletop")?.getBoundingClientRect().top ?? 0);
      if (overRack(y) || !(thrown || overTable(x, y))) return playing.cancel();
      const target = nearest([...document.querySelectorAll(".target")], x, y, flicked ? AIMED_PX : Infinity);
      playing.drop(tile, target?.dataset.move, flicked);
    },
    held: (tile) => fitAtGrab.current && playing.raise(tile),
    released: (tile) => playing.pick(tile, true),
    cancelled() {
      playing.cancel();
      playing.arrange(orderAtGrab.current);
    },
  });
  // A tile picked up in one turn is not played in another.
  useLayoutEffect(() => void (active || callOff()), [active]);

  useLayoutEffect(() => {
    if (active && !chosen) offerFocus(slotOf(hinted ?? (fits(cursor) ? cursor : tiles.find(fits))));
  }, [active, chosen, hinted, tiles.length]);

  // In a rack that scrolls, a turn must not begin with every playable tile out of sight.
  useLayoutEffect(() => {
    if (active && tiles.length > ONE_ROW) slotOf(hinted ?? tiles.find(fits))?.scrollIntoView({ block: "nearest" });
  }, [active, hinted, tiles.length]);

  const shown = useRef(tiles);
  useLayoutEffect(() => {
    const fresh =
      tiles.length > shown.current.length
        ? tiles.filter((tile) => !shown.current.includes(tile))
        : [];
    dealIn(fresh.flatMap((tile) => slotOf(tile) ?? []));
    shown.current = tiles;
  });

  // Moving an element in the page drops its focus.
  const carried = useRef("");
  useLayoutEffect(() => {
    slotOf(carried.current)?.focus();
    carried.current = "";
  });

  const keyed = (event: KeyboardEvent) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    // A key still held from the last turn must not play this one.
    if (event.repeat && !event.key.startsWith("Arrow") && event.key !== "Tab")
      return event.preventDefault();
    const here = tiles.indexOf(stop);
    const steps = { ArrowLeft: here - 1, ArrowRight: here + 1, Home: 0, End: tiles.length - 1 };
    const there = steps[event.key as keyof typeof steps];
    const numbered = tiles["1234567890".indexOf(event.key)];
    if (there !== undefined && event.shiftKey) {
      carried.current = stop;
      playing.reorder(stop, Math.max(0, there));
    } else if (there !== undefined) slotOf(tiles[(there + tiles.length) % tiles.length])?.focus();
    else if (event.key === "Enter" && event.shiftKey) playing.pick(stop, true);
    else if (numbered) playing.pick(numbered);
    else if (event.key === "Escape") playing.cancel();
    else return;
    event.preventDefault();
  };

  // A click on the felt or on a button takes the focus away, and the keys must work all the same.
  useLayoutEffect(() => {
    const strayed = (event: KeyboardEvent) => {
      const { target, key } = event;
      if (!(target instanceof Element) || takesKeys(target) || !rack.current?.offsetParent) return;
      if (target.closest(".rack, .targets, .stage-aside") || drag) return;
      const entering = target === document.body && (key === "Enter" || key === " ");
      if (/^\d$|^Escape$/.test(key)) keyed(event);
      else if (entering || key === "ArrowLeft" || key === "ArrowRight") {
        const next = document.querySelector(".target, .dock-moves .primary") ?? slotOf(stop);
        if (next instanceof HTMLElement) next.focus();
        event.preventDefault();
      }
    };
    addEventListener("keydown", strayed);
    return () => removeEventListener("keydown", strayed);
  });

  const slot = (tile: string) => {
    const classes = [
      active && (fits(tile) ? "fits" : "dim"),
      tile === chosen && "chosen",
      tile === playing.raised && "raised",
      tile === hinted && "hinted",
      tile === drag?.tile && "dragged",
    ];
    // A tile held again in the next hand is a new control, which ui/taps.ts must see arrive.
    return <button
      key={`${playing.deal} ${tile}`}
      class={`rack-slot ${classes.filter(Boolean).join(" ")}`}
      data-tile={tile}
      data-repeats
      tabIndex={tile === stop ? 0 : -1}
      aria-label={active && fits(tile) ? t("table.tile_fits", { tile: spoken(tile) }) : spoken(tile)}
      onFocus={() => setCursor(tile)}
      onPointerDown={(event) => {
        orderAtGrab.current = tiles;
        fitAtGrab.current = active && fits(tile);
        grab(tile, event);
      }}
      onClick={(event) => wasDragged() || playing.pick(tile, event.shiftKey)}
    >
      <Tile tile={tile} lying={lying} colored={colored} />
    </button>;
  };
  const crowd = lying ? "two-rows" : tiles.length > 2 * ONE_ROW ? "heap" : tiles.length > ONE_ROW ? "many" : "";
  return <>
    <Scrolling
      class={`rack ${crowd}`}
      role="toolbar"
      aria-label={t("table.rack")}
      elementRef={rack}
      onKeyDown={keyed}
    >
      {tiles.map(slot)}
    </Scrolling>
    {
      drag &&
      <div class="rack-ghost" style={{ left: drag.x, top: drag.y }}>
        <Tile tile={drag.tile} lying={lying} colored={colored} />
      </div>
    }
  </>;
}
