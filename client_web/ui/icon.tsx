/** Line icons on a 24-unit grid. They decorate; the control that holds one carries the label. */

const ring = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 13l4 4L19 7",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  block: `${ring(12, 12, 9)}M5.7 5.7l12.6 12.6`,
  user: `${ring(12, 8, 4)}M4 21c0-8 16-8 16 0`,
  pair: `${ring(9, 8, 3.5)}M2 20c0-7.5 14-7.5 14 0M16 4.7c4 .8 4 5.8 0 6.6M18.5 15c2.2.8 3.5 2.5 3.5 5`,
  bot: "M7 8h10a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3zM12 8V4M9 13v2M15 13v2M1 13v2M23 13v2",
  crown: "M5 19L3 7l5.5 4L12 4l3.5 7L21 7l-2 12z",
  trophy: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8",
  eye: `M2 12c5-9 15-9 20 0-5 9-15 9-20 0z${ring(12, 12, 2.5)}`,
  book: "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1zv14",
  settings: `M3 7h9M18 7h3M3 17h3M12 17h9${ring(15, 7, 3)}${ring(9, 17, 3)}`,
  calendar: "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",
  bell: "M4 18c2-2 2-4 2-8a6 6 0 0 1 12 0c0 4 0 6 2 8zM10 21h4",
  chat: "M6 4h12a3 3 0 0 1 3 3v7a3 3 0 0 1-3 3h-7l-5 4v-4a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3z",
  send: "M21 3L3 10l7 4 4 7zL10 14",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  qr: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2M20 14v.1M14 20h.1M20 18v2h-2",
  shuffle: "M3 7h3c6 0 5 10 11 10h4M3 17h3c6 0 5-10 11-10h4M18 4l3 3-3 3M18 14l3 3-3 3",
  swap: "M4 8h16M16 4l4 4-4 4M20 16H4M8 12l-4 4 4 4",
  pause: "M8 5v14M16 5v14",
  play: "M7 4l13 8-13 8z",
  leave: "M10 4H4v16h6M10 12h11M17 8l4 4-4 4",
  clock: `${ring(12, 12, 9)}M12 7v5l3 2`,
  edit: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  download: "M12 3v12M8 11l4 4 4-4M5 20h14",
  mute: "M3 9v6h4l5 4V5L7 9zM16 9l6 6M22 9l-6 6",
  table: "M3 9l3-4h12l3 4v2H3zM5 11v9M19 11v9",
  key: `${ring(7.5, 15.5, 4.5)}M11 12l9-9M16 7l3 3`,
  tile: "M4 7h16a2 2 0 0 1 2 2v6a2 2 0 0 1-2 2H4a2 2 0 0 1-2-2V9a2 2 0 0 1 2-2zM12 7v10M7 12h.1M15.5 14h.1M18.5 10h.1",
  menu: "M4 6h16M4 12h16M4 18h16",
  sound: "M3 9v6h4l5 4V5L7 9zM16 9c1.5 1.5 1.5 4.5 0 6M19 6c3.5 3 3.5 9 0 12",
  sort: "M3 6h10M3 12h7M3 18h4M18 5v14M14.5 15.5L18 19l3.5-3.5",
  sheet: "M5 3h14v18H5zM12 8v13M5 8h14",
  percent: `M19 5L5 19${ring(7, 7, 2.5)}${ring(17, 17, 2.5)}`,
  shield: "M12 3l8 3v6c0 5-4 8-8 9-4-1-8-4-8-9V6z",
  verified: "M12 3l8 3v6c0 5-4 8-8 9-4-1-8-4-8-9V6zM8.5 12l2.5 2.5 4.5-5",
  warning: "M12 3l10 18H2zM12 10v5M12 18v.1",
  flag: "M5 21V4h14l-3 4.5 3 4.5H5",
  first: "M6 5v14M18 5l-8 7 8 7",
  last: "M18 5v14M6 5l8 7-8 7",
  folder: "M3 5h7l2 3h9v11H3z",
  zoom: `${ring(10, 10, 7)}M15 15l6 6M7 10h6M10 7v6`,
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true"><path d={PATHS[name]} /></svg>;
}
