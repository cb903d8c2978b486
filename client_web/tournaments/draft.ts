/** A tournament's settings while they are being chosen. A number is null while its field is empty. */

import type { Catalogue, StageTerms, TournamentFormat, TournamentSettings, TournamentTemplate } from "../protocol";
import type { Draft as RulesDraft } from "../rules/options";
import { departures } from "../rules/options";
import { byStanding } from "./lookup";
import { MINUTE_MS } from "./words";

/** The settings that only repeat what `stages` says. */
const SHORT_FIELDS = ["format", "rounds", "groups", "advance", "best_of", "third_place"] as const;

export type Draft = Omit<TournamentSettings, "rules" | (typeof SHORT_FIELDS)[number]> & {
  rules: RulesDraft;
  /** Null for one evening's short form. Otherwise each stage is shown, as that template began them. */
  plan: TournamentTemplate | "own" | null;
};

/** `paired` is how many stages have rounds, and so are mostly fixed. */
export type DraftProps = { draft: Draft; paired: number; set(changes: Partial<Draft>): void };

export const newStage = (format: TournamentFormat): StageTerms => ({
  format,
  rounds: 5,
  groups: 1,
  legs: 1,
  advance: 0,
  best_of: 1,
  third_place: false,
  second_final: format === "double_elimination",
  goal: null,
  time_limit_ms: null,
});

export const DEFAULTS: Omit<Draft, "rules"> = {
  name: "",
  description: "",
  plan: null,
  stages: [newStage("swiss")],
  venue: "online",
  listed: false,
  seeding: "drawn",
  starts_at: null,
  automatic: true,
  check_in_ms: 30 * MINUTE_MS,
  break_ms: 2 * MINUTE_MS,
  time_limit_ms: 40 * MINUTE_MS,
  grace_ms: 3 * MINUTE_MS,
  turn_ms: null,
  late_entry: true,
  most_entrants: 512,
  cap: false,
  lisa_counts_two: false,
  head_to_head_first: false,
  tie_breaks: ["difference", "points", "head_to_head"],
  walkover_score: null,
  by_date: false,
  round_every_ms: null,
};

/** Whether the short form can show it: one plain stage, or groups and then a knock-out. */
function isOneEvening({ stages, by_date: byDate }: TournamentSettings) {
  const shapes = ["swiss", "individual", "round_robin", "knockout", "round_robin,knockout"];
  const plain = ({ format, legs, best_of: bestOf, goal, time_limit_ms: limit }: StageTerms) =>
    legs === 1 && goal === null && limit === null && (bestOf === 1 || format === "knockout");
  return !byDate && shapes.includes(stages.map(({ format }) => format).join()) && stages.every(plain);
}

export const draftOf = (catalogue: Catalogue, settings: TournamentSettings): Draft => ({
  ...settings,
  rules: departures(catalogue, settings.rules as RulesDraft),
  plan: isOneEvening(settings) ? null : "own",
});

/** Whether a setting means anything, given the others. */
export function applies({ stages, venue, starts_at: startsAt, automatic, by_date: byDate }: Draft, name: string) {
  const conditions: Record<string, boolean> = {
    late_entry: byStanding(stages[0]),
    head_to_head_first: stages.some(({ format }) => format === "round_robin"),
    automatic: startsAt !== null,
    check_in_ms: startsAt !== null,
    break_ms: startsAt !== null && automatic && !byDate,
    grace_ms: venue === "online" && !byDate,
    turn_ms: venue === "online",
    round_every_ms: byDate,
  };
  return conditions[name] ?? true;
}

/** What is sent of a draft. */
export const bodyOf = (draft: Draft) =>
  Object.fromEntries(Object.entries(draft).filter(([name]) => ![...SHORT_FIELDS, "plan"].includes(name) && applies(draft, name)));
