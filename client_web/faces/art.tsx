/** The faces themselves: flat shapes on a 48-unit square, over whatever colour lies behind. */

import type { Face } from "../protocol";

/** A filled shape or, with a width, a line. */
type Shape = [colour: string, path: string, width?: number];
type Look = { shirt: string; behind?: Shape[]; over: Shape[] };

export const SKINS = ["#f6d2b3", "#e2ab7d", "#bf8355", "#935b36", "#613a23"];

const [INK, GREY, CREAM, GOLD] = ["#1d140f", "#dcdfe2", "#fff5df", "#ffc53d"];
const [RED, BLUE, GREEN, PINK, PURPLE] = ["#d23c29", "#1b64a8", "#1f8a4c", "#f0629c", "#7a44a6"];

const dot = (x: number, y: number) => `M${x} ${y}h.01`;
const ring = (x: number, y: number, r: number) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

const SHOULDERS = "M5 49c1-8 8-10 19-10s18 2 19 10z";
const SHORT_HAIR: Shape = [INK, "M12 24c-3-19 27-19 24 0l-3-7c-5 1-13 1-18 0z"];
const PARTED = "M11.5 27c-4-22 29-22 25 0c-2-6-9-7-12.5-11c-3.5 4-10.5 5-12.5 11z";
const HOOPS: Shape = [GOLD, ring(11.5, 32, 2.5) + ring(36.5, 32, 2.5), 1.3];
const GLASSES: Shape = [INK, `${ring(19, 25, 4)}${ring(29, 25, 4)}M23 25h2`, 1.2];
const moustache = (colour: string): Shape => [colour, "M24 29c-4-2-7 1-8.5 4c4 1 7-1 8.5-2c1.5 1 4.5 3 8.5 2c-1.5-3-4.5-6-8.5-4z"];

const CAP: Shape[] = [[BLUE, "M12 19c-1-17 25-17 24 0z"], [RED, "M12 18.5q15-3 30 1.5", 3.5], [CREAM, dot(24, 12), 4]];
const STRAW_HAT: Shape[] = [["#f0d078", "M14 16l2-10q8-3 16 0l2 10z"], [RED, "M14.5 14h19", 3], ["#f0d078", "M4 16q20 5 40 0", 4.5]];
const FEDORA: Shape[] = [[CREAM, "M13 17l2-11q5-1 9 1q4-2 9-1l2 11z"], [INK, "M14.5 14.5h19", 3], [CREAM, "M8 17q16 3 32 0", 3.5]];
const SHADES: Shape[] = [[INK, "M12 21.5h24l-2 6q-4 3-8 0l-2-3l-2 3q-4 3-8 0z"], ["#9fdcff", "M16.5 25.5l2-2M28 25.5l2-2", 1]];
const ROLLERS: Shape[] = [
  [PINK, "M11 18l3-5M21 8h6M37 18l-3-5", 7],
  ["#86d5ff", "M16 12l2-1.5M32 12l-2-1.5", 6.5],
  [INK, dot(11, 18) + dot(37, 18) + dot(27, 8), 2.5],
];
const FLOWER: Shape[] = [[RED, dot(35, 11) + dot(39, 14) + dot(37.5, 18.5) + dot(32.5, 18.5) + dot(31, 14), 5.5], [GOLD, dot(35, 15), 3.5]];

export const LOOKS: Record<Face["look"], Look> = {
  cap: { shirt: CREAM, over: [SHORT_HAIR, ...CAP] },
  straw_hat: { shirt: GREEN, over: [moustache(INK), ...STRAW_HAT] },
  fedora: { shirt: PURPLE, over: [SHORT_HAIR, ...FEDORA, [INK, "M22.5 37.5h3", 2]] },
  beard: { shirt: GOLD, over: [SHORT_HAIR, [INK, "M12 25c-1 22 25 22 24 0l-4 5.5q-8-3-16 0zM19 31.5c1 5 9 5 10 0z"]] },
  shades: { shirt: RED, over: [[INK, "M12 22l1-14q11-3 22 0l1 14l-3-6h-18z"], ...SHADES, [GOLD, "M18 41q6 7 12 0", 1.5]] },
  grandpa: { shirt: CREAM, over: [[GREY, "M12.5 22q0-4 2-6M35.5 22q0-4-2-6", 4], moustache(GREY), GLASSES] },
  afro: { shirt: GOLD, behind: [[INK, ring(24, 20, 17.5)]], over: [[INK, "M12 22c-1-16 25-16 24 0c-4-7-20-7-24 0z"], HOOPS] },
  rollers: { shirt: BLUE, over: [[INK, PARTED], ...ROLLERS, HOOPS] },
  headscarf: {
    shirt: PURPLE,
    over: [[GOLD, "M11.5 24c-4-21 29-21 25 0c-5-8-20-8-25 0zM25 10l1-8l5 5l8-2l-5 9z"], [RED, "M14 17q8-7 20-1M18 11.5l5-1", 1.8], HOOPS],
  },
  flower: { shirt: PINK, behind: [["#3b2014", "M9 42c-3-8 0-12 0-18c0-21 30-21 30 0c0 6 3 10 0 18z"]], over: [["#3b2014", PARTED], ...FLOWER] },
  braids: { shirt: GREEN, over: [[INK, PARTED], [INK, "M11.5 24q-2 9 0 17M36.5 24q2 9 0 17", 4.5], [GOLD, dot(11.5, 42) + dot(36.5, 42), 4.5]] },
  grandma: { shirt: RED, behind: [[GREY, ring(24, 8, 5.5)]], over: [[GREY, PARTED], GLASSES, [CREAM, dot(12, 30) + dot(36, 30), 3]] },
};

export function portrait({ look, skin }: Face) {
  // A look from a later release is drawn bare.
  const { shirt = CREAM, behind = [], over = [] }: Partial<Look> = LOOKS[look] ?? {};
  const tone = SKINS[skin - 1];
  return drawing([
    ...behind,
    [shirt, SHOULDERS],
    [tone, "M24 36v3", 9],
    ["#0003", "M20 38.5q4 2 8 0", 2],
    [tone, dot(12, 26) + dot(36, 26), 5],
    [tone, "M12 23c0-16 24-16 24 0c0 21-24 21-24 0z"],
    ["#fff", dot(19, 25) + dot(29, 25), 4.4],
    [INK, dot(19.3, 25) + dot(28.7, 25), 2.8],
    ["#0004", "M22.8 28.8q1.2 1 2.4 0", 1.1],
    ["#fff", "M19 31.5c1 5 9 5 10 0z"],
    ...over,
  ]);
}

/** By seat, as their names are. They dress like the neighbours, but nobody would take one for a person. */
const ROBOTS: { tin: string; eyes: string; over: Shape[] }[] = [
  { tin: "#c7d3d8", eyes: "#8fe08a", over: FLOWER },
  { tin: "#9db8c9", eyes: GOLD, over: CAP },
  { tin: "#e9c9d6", eyes: "#86d5ff", over: [...ROLLERS, HOOPS] },
  { tin: "#d39a62", eyes: "#8fe08a", over: [moustache(INK), ...STRAW_HAT] },
  { tin: "#b5dcc3", eyes: PINK, over: [[INK, "M24 14v-7", 1.5], [RED, dot(24, 6), 5], HOOPS] },
  { tin: "#b9b2d6", eyes: GOLD, over: FEDORA },
];

export function robot(seat: number) {
  const { tin, eyes, over } = ROBOTS[seat % ROBOTS.length];
  return drawing([
    ["#33474f", SHOULDERS],
    ["#33474f", "M9 24v5M39 24v5M24 36v4", 5],
    [INK, "M16 19h16v14h-16z", 12],
    [tin, "M16 19h16v14h-16z", 10],
    [INK, "M18 24.5h12", 8],
    [eyes, dot(19, 24.5) + dot(29, 24.5), 4],
    [INK, "M19.5 32.5v2M22.5 33v2.5M25.5 33v2.5M28.5 32.5v2", 1.4],
    ...over,
  ]);
}

const FILLING = { display: "block", width: "100%", height: "100%", borderRadius: "inherit" };

function drawing(shapes: Shape[]) {
  return <svg style={FILLING} viewBox="0 0 48 48" stroke-linecap="round" stroke-linejoin="round" fill-rule="evenodd" aria-hidden="true">
    {shapes.map(([colour, path, width]) =>
      width
        ? <path d={path} fill={path.endsWith("z") ? colour : "none"} stroke={colour} stroke-width={width} />
        : <path d={path} fill={colour} />,
    )}
  </svg>;
}
