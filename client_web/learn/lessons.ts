/** What each how-to-play page says, in order, and its pictures. The words are in i18n/learn/. */

/**
 * A `line` is laid end to end, with `last` as the tile about to join it; `hands` are shown with
 * their pips added up.
 */
export type Lesson = { name: string; line?: string; last?: string; hands?: string[] };

export const LESSONS: Record<string, Lesson[]> = {
  basics: [
    { name: "tiles", hands: ["0-0 3-1 5-2 6-4 6-6"] },
    { name: "line", line: "3-6 6-6 6-2", last: "2-5" },
    { name: "pass", line: "4-1 1-1 1-5" },
    { name: "end", hands: ["5-4 2-0"] },
    { name: "screen" },
  ],
  dominicano: [
    { name: "start", line: "6-6" },
    { name: "domino", hands: ["5-4", "3-1 2-0", "6-5"] },
    { name: "tranque", hands: ["3-1 2-0", "5-4"] },
    { name: "capicua", line: "3-6 6-6 6-5", last: "5-3" },
    { name: "paso_corrido" },
    { name: "salida" },
    { name: "lisa" },
  ],
  duplas: [
    { name: "start" },
    { name: "simples", line: "3-6 6-4", last: "4-1" },
    { name: "carroca", line: "3-6 6-4", last: "4-4" },
    { name: "la_e_lo", line: "3-6 6-4", last: "4-3" },
    { name: "cruzada", line: "4-3 3-6 6-4", last: "4-4" },
    { name: "trancado" },
    { name: "doubles", hands: ["0-0 1-1 3-3 4-4 6-6"] },
  ],
  individual: [{ name: "start" }, { name: "score", hands: ["4-2", "6-1 3-0", "5-5"] }],
  compra: [{ name: "start" }, { name: "draw" }, { name: "score" }],
  cinco: [
    { name: "start" },
    { name: "fives", line: "4-2 2-1", last: "1-6" },
    { name: "doubles", line: "4-2 2-3", last: "3-3" },
    { name: "score", hands: ["6-4 2-1"] },
  ],
  tips: [
    { name: "strong", hands: ["5-5 5-3 5-1 5-0 6-2"] },
    { name: "passes" },
    { name: "partner" },
    { name: "doubles" },
    { name: "variety" },
    { name: "block" },
  ],
};

/** For a game with no list of its own above: its page has those that it has words for. */
export const SHARED_LESSONS: Lesson[] = [
  { name: "start" },
  { name: "domino", hands: ["5-4", "3-1 2-0", "6-5"] },
  { name: "losers", hands: ["5-4", "6-5"] },
  { name: "point" },
  { name: "block" },
  { name: "bruk" },
  { name: "cede" },
  { name: "capicua", line: "3-6 6-6 6-5", last: "5-3" },
  { name: "chuchazo", line: "3-6 6-4 4-0", last: "0-0" },
  { name: "premio" },
  { name: "doubles", hands: ["0-0 1-1 3-3 4-4 6-6"] },
  { name: "lisa" },
];
