import { preferences } from "../app/preferences";
import { useMemo } from "../view";
import { halves } from "./notation";

/** Each number's pips as cells of a three-by-three grid, read across an upright half. */
const CELLS = ["", "4", "26", "246", "0268", "02468", "023568", "0234568", "01235678", "012345678"];

/** @param offset 0 for the first half, 100 for the second */
function half(number: number, offset: number, lying: boolean, colored: boolean, numerals: boolean) {
  const [left, top] = lying ? [offset, 0] : [0, offset];
  const paint = colored ? `pips n${number}` : "pips";
  const cells = CELLS[number];
  // Ten pips or more cannot be told apart at the size that a long line leaves them.
  if (numerals || cells === undefined) {
    return <text class={number < 10 ? `${paint} digit` : paint} x={left + 50} y={top + (number < 10 ? 83 : 76)}>{number}</text>;
  }
  const dots = [...cells].map(Number).map((cell) => {
    const [across, along] = [cell % 3, Math.floor(cell / 3)];
    const [column, row] = lying ? [along, 2 - across] : [across, along];
    return `M${left + 25 + column * 25} ${top + 25 + row * 25}h.01`;
  });
  return <path class={paint} stroke-width={number > 3 ? 20 : 22} d={dots.join("")} />;
}

type TileProps = { tile?: string | null; lying?: boolean; colored?: boolean; label?: string; class?: string };

/**
 * A tile, sized by the CSS variable `--half`. The half written first is on top, or on the left
 * when `lying`; with no `tile` it is face down. Without a `label`, screen readers skip it.
 * `colored` gives each number its own colour, as the larger sets have.
 */
export function Tile({ tile, lying = false, colored = false, label, class: extra = "" }: TileProps) {
  const numerals = preferences.value.easyToSee;
  // A table is drawn again at every move, and Preact skips a node that it has already seen.
  return useMemo(() => drawn(tile, lying, colored, numerals, label, extra), [tile, lying, colored, numerals, label, extra]);
}

function drawn(tile: TileProps["tile"], lying: boolean, colored: boolean, numerals: boolean, label: string | undefined, extra: string) {
  const classes = `tile ${lying ? "lying" : ""} ${tile ? "" : "back"} ${extra}`;
  const naming = label ? { role: "img" as const, "aria-label": label } : { "aria-hidden": true };
  if (!tile) return <span class={classes} {...naming}></span>;
  const [first, second] = halves(tile);
  return <span class={classes} {...naming}>
    <svg viewBox={lying ? "0 0 200 100" : "0 0 100 200"} aria-hidden="true">
      <path class="groove" d={lying ? "M100 13v74" : "M13 100h74"} />
      <circle class="pin" cx={lying ? 100 : 50} cy={lying ? 50 : 100} r="5.5" />
      {half(first, 0, lying, colored, numerals)}{half(second, 100, lying, colored, numerals)}
    </svg>
  </span>;
}
