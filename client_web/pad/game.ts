/** The stand-alone pad's game, which this browser keeps and no server hears of. */

import type { Catalogue } from "../protocol";
import type { Draft } from "../rules/options";
import type { Entry } from "./scoring";
import { recall, remember, whenAnotherTabWrites } from "../app/storage";
import { Store } from "../app/store";
import { t } from "../i18n/index";
import { optionsOf, valueOf } from "../rules/options";
import { inPairs } from "../rules/traits";
import { sideCount } from "./scoring";

interface Match {
  entries: Entry[];
  /** Ended by the time limit. */
  called: boolean;
  /** By this device's clock, moved on by each pause. */
  startedAt: number | null;
  stoppedAt: number | null;
}
interface Series {
  format: 1;
  /** With every option, so that the pad needs the server only once. */
  rules: Draft;
  /** An empty or missing one is the side's usual name. */
  names: string[];
  limitMs: number | null;
  /** Of the earlier matches, by side. A lisa counts two. */
  wins: number[];
  /** The match before this one, and `wins` as it then stood, so that moving on can be undone. */
  previous?: Match & { wins: number[] };
}
export type Game = Series & Match;

export const NEW_MATCH: Match = { entries: [], called: false, startedAt: null, stoppedAt: null };

function stored() {
  const game = Object(recall("pad"));
  return { game: game.format === 1 ? (game as Game) : null };
}

export const pad = new Store(stored());
whenAnotherTabWrites("pad", () => pad.set(stored()));

export function save(game: Game) {
  remember("pad", game);
  pad.set({ game });
}

export const withDefaults = (catalogue: Catalogue, draft: Draft): Draft => ({
  mode: draft.mode,
  ...Object.fromEntries(optionsOf(catalogue, draft.mode).map((option) => [option.name, valueOf(option, draft)])),
});

export const usualNames = (rules: Draft): string[] =>
  inPairs(rules)
    ? [t("pad.us"), t("pad.them")]
    : Array.from({ length: sideCount(rules) }, (_, side) => t("pad.player", { number: side + 1 }));

export const namesOf = ({ rules, names }: Game) => usualNames(rules).map((usual, side) => names[side]?.trim() || usual);
