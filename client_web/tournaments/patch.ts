/** Brings a tournament up to date from what the server says has changed. */

import type { Standing, Tournament, TournamentPatch } from "../protocol";

const ACTS_KEPT = 50;

/** A copy in which `change` has been made at `path`. All else is shared with the original. */
function changedAt(value: unknown, [step, ...rest]: readonly (string | number)[], change: (old: unknown) => unknown): unknown {
  if (step === undefined) return change(value);
  const copy = Object.assign(Array.isArray(value) ? [] : {}, value) as Record<string | number, unknown>;
  copy[step] = changedAt(copy[step], rest, change);
  return copy;
}

function withRows(old: readonly Standing[], rows: readonly (readonly [number, Standing])[]) {
  const changed = new Set(rows.map(([, row]) => row.entrant));
  const table = old.filter((row) => !changed.has(row.entrant));
  for (const [index, row] of rows) table.splice(index, 0, row);
  return table.map((row, index) => (row.rank === index + 1 ? row : { ...row, rank: index + 1 }));
}

export function patched(tournament: Tournament, { replace, standings, acts }: TournamentPatch) {
  let next: unknown = { ...tournament, log: [...acts, ...tournament.log].slice(0, ACTS_KEPT) };
  for (const { path, value } of replace) next = changedAt(next, path, () => value);
  for (const { path, rows } of standings) next = changedAt(next, path, (old) => withRows(old as Standing[], rows));
  return next as Tournament;
}
