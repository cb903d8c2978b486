/**
 * How the client is cut into packs, each of which is fetched, and run, whole.
 *
 * A module goes into the first pack that names it, or whose modules import it. A style sheet or an
 * area's strings go into the first pack that has a module which brings them.
 */

/** For each pack, how the paths of its modules begin. */
export const PACKS = {
  main: ["main.tsx"],
  // All that a player can meet between one tap on the home screen and a match's end.
  play: ["lobby/queue.tsx", "room/route.tsx", "room/seated.tsx", "table/", "talk/", "tournaments/summons.tsx"],
  // The other ways to a table. The home screen fetches it a little later.
  lobby: ["compete/", "friends/parts.ts", "lobby/", "room/"],
  rivals: ["rivals/"],
  groups: ["groups/"],
  // What a table fetches after its first tiles.
  faces: ["faces/"],
  extras: ["extras/"],
  notices: ["moderation/parts.ts"],
  push: ["push/"],
  people: ["account/", "friends/", "players/"],
  pad: ["learn/", "pad/"],
  replay: ["replay/", "review/"],
  today: ["daily/", "puzzles/", "today/"],
  copyable: ["ui/copyable.tsx"],
  programs: ["programs/"],
  tournaments: ["clubs/", "tournaments/"],
  moderation: ["moderation/"],
  rest: [""],
};

/** The styles and strings that the first screen has without bringing them. */
export const FIRST_SCREEN = ["styles/theme.css", "ui/ui.css", "ui/call.css", "home/ways.css", "home/home.css", "shell"];
