/** A mode's options as `GET /api/rules` describes them, and the words for their values. */

import type { Catalogue, OptionInfo } from "../protocol";
import { bring } from "../app/lazy";
import { hasString, t } from "../i18n/index";

export type Value = string | number | boolean | null;
/** Whatever it leaves out is at its default. */
export type Draft = { mode: string; [option: string]: Value };

bring({ strings: ["rules"] });

export const optionsOf = (catalogue: Catalogue, mode: string) =>
  catalogue.modes.find((info) => info.mode === mode)?.options ?? [];

export function defaultOf(option: OptionInfo, draft: Draft): Value {
  return (option.cases.find((when) => draft[when.option] === when.value) ?? option).default;
}

export const valueOf = (option: OptionInfo, draft: Draft) =>
  draft[option.name] === undefined ? defaultOf(option, draft) : draft[option.name];

/** Some options lower it: a game that bruks would never reach a high one. */
export function highestGoal(catalogue: Catalogue, draft: Draft) {
  const options = optionsOf(catalogue, draft.mode);
  const goal = options.find(({ name }) => name === "goal");
  const lowered = goal?.cases.find((when) => options.some((one) => one.name === when.option && valueOf(one, draft) === when.value));
  return (lowered ?? goal)?.most ?? Infinity;
}

/**
 * Whether an option has any effect: `count` has none where a `scoring` other than pips is chosen.
 * @param options All of its mode's.
 */
export const applies = (option: OptionInfo, options: OptionInfo[], draft: Draft) =>
  option.name !== "count" || options.every((other) => other.name !== "scoring" || valueOf(other, draft) === "pips");

/** Only what departs from the defaults, so that a default which depends on another option follows it. */
export function departures(catalogue: Catalogue, rules: Draft): Draft {
  const changed = optionsOf(catalogue, rules.mode)
    .filter((option) => valueOf(option, rules) !== defaultOf(option, rules))
    .map(({ name }) => [name, rules[name]]);
  return { mode: rules.mode, ...Object.fromEntries(changed) };
}

const MOST_DEALT_OF_DOUBLE_SIX = 21;

/** Gives a game enough seats for those at the table, and tiles for them all. */
export function withRoomFor(people: number, catalogue: Catalogue, draft: Draft): Draft {
  const options = optionsOf(catalogue, draft.mode);
  const [seats, set, size] = ["seats", "max_pip", "hand_size"].map((name) => options.find((option) => option.name === name));
  if (!seats || people <= Number(valueOf(seats, draft))) return draft;
  const tooSmall = set && size && valueOf(set, draft) === 6 && people * Number(valueOf(size, draft)) > MOST_DEALT_OF_DOUBLE_SIX;
  return { ...draft, seats: Math.min(people, seats.most ?? people), ...(tooSmall && { max_pip: 9 }) };
}

/** @returns The name of the preset with just these rules. */
export function presetOf(catalogue: Catalogue, draft: Draft): string | undefined {
  const options = optionsOf(catalogue, draft.mode);
  const same = (rules: Draft) =>
    rules.mode === draft.mode && options.every((option) => valueOf(option, rules) === valueOf(option, draft));
  return catalogue.presets.find((preset) => same(preset.rules as Draft))?.name;
}

export function valueInWords(option: string, value: Value) {
  if (hasString(`option.${option}.${value}`)) return t(`option.${option}.${value}`);
  return typeof value === "boolean" ? t(value ? "rules.yes" : "rules.no") : `${value}`;
}

export const clockInWords = (turnMs: number | null) =>
  turnMs === null ? t("rules.no_clock") : t("rules.seconds", { count: Math.ceil(turnMs / 1000) });
