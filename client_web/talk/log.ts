/** What this tab has heard at each table, and how much of it was read. It outlasts a reload. */

import type { Said } from "../protocol";
import { lastOf } from "../app/builtins";
import { Store, useStore } from "../app/store";
import { connection, onFrame } from "../net/connection";
import { keep, kept } from "../ui/kept";

type Line = Said & { number: number };
/** `read` is the last line seen. */
type Log = { table: string; lines: Line[]; read: number };

const KEPT_LINES = 100;
const KEPT_TABLES = 3;

const talk = new Store({
  player: null as string | null,
  logs: [] as Log[],
  ...(kept("talk") as object),
});

talk.listen((value) => keep("talk", value));

const logOf = (table = ""): Log =>
  talk.value.logs.find((log) => log.table === table) ?? { table, lines: [], read: 0 };

function save(log: Log) {
  const others = talk.value.logs.filter(({ table }) => table !== log.table);
  talk.set({ logs: [...others, log].slice(-KEPT_TABLES) });
}

export function useLog(table: string | undefined) {
  useStore(talk);
  return logOf(table);
}

export function markRead(table: string) {
  const log = logOf(table);
  const read = lastOf(log.lines)?.number ?? 0;
  if (read !== log.read) save({ ...log, read });
}

onFrame((frame) => {
  if (frame.type === "welcome" && frame.player !== talk.value.player) talk.set({ player: frame.player, logs: [] });
  if (frame.type !== "said") return;
  const log = logOf(frame.table);
  const line = { ...frame, number: (lastOf(log.lines)?.number ?? 0) + 1 };
  save({ ...log, lines: [...log.lines, line].slice(-KEPT_LINES) });
});

// Signing out leaves nothing of the talk on the device.
connection.listen(({ link }) => link === "idle" && talk.set({ player: null, logs: [] }));
