/** A tournament's people, rounds and times, in the player's language. */

import type { RoundTable, StageTerms, Tournament, TournamentFormat, TournamentRound } from "../protocol";
import type { AtTable } from "./lookup";
import { bring } from "../app/lazy";
import { hasString, languageTag, t } from "../i18n/index";
import { byStanding, currentRound, entrantOf, resultsSoFar, termsOf } from "./lookup";

bring({ strings: ["tournaments"] });

export const MINUTE_MS = 60_000;
export const DAY_MS = 86_400_000;

export const listInWords = (items: readonly string[]) =>
  new Intl.ListFormat(languageTag(), { style: "short" }).format(items);

/** @param names A deleted player's is empty. */
export const namesInWords = (names: readonly string[]) => listInWords(names.map((name) => name || t("player.hidden")));

/** @param entrants One side of a table, or a single entrant. */
export const sideInWords = (tournament: Tournament, entrants: readonly string[]) =>
  namesInWords(entrants.flatMap((id) => entrantOf(tournament, id)?.names ?? [t("tour.removed")]));

export const sidesInWords = (tournament: Tournament, { sides }: RoundTable) =>
  t("tour.versus", { first: sideInWords(tournament, sides[0]), second: sideInWords(tournament, sides[1]) });

/** Several entrants, each of whom may be a pair. */
export const eachInWords = (tournament: Tournament, entrants: readonly string[]) =>
  entrants.map((entrant) => sideInWords(tournament, [entrant])).join("; ");

export const scoreInWords = (score: readonly (number | null)[]) => score.join("–");

export const entrantsInWords = (format: TournamentFormat, count: number) =>
  t(format === "individual" ? "tour.players" : "tour.pairs", { count });

type Kind = { venue: string; format: TournamentFormat; stages?: readonly { format: TournamentFormat }[] };

/** The venue, the formats and the field. A line does not break within the first or the last. */
export function kindInWords({ venue, format, stages = [{ format }] }: Kind, entrants: number) {
  const whole = (fact: string) => fact.replaceAll(" ", "\u00a0");
  const formats = stages.map((stage) => t(`tour.format.${stage.format}`)).join(" + ");
  return [whole(t(`tour.venue.${venue}`)), formats, whole(entrantsInWords(format, entrants))].join(" · ");
}

export const stageInWords = (number: number, { format }: { format: TournamentFormat }) =>
  t("tour.stage_named", { number, format: t(`tour.format.${format}`) });

/** What sets a stage apart from the plainest of its format. */
export function termsInWords(stage: StageTerms) {
  const { rounds, groups, legs, advance, goal, time_limit_ms: limit } = stage;
  return [
    byStanding(stage) && rounds && t("tour.terms.rounds", { count: rounds }),
    groups > 1 && t("tour.terms.groups", { count: groups }),
    legs > 1 && t("tour.terms.legs"),
    stage.best_of > 1 && t("tour.terms.best_of"),
    stage.third_place && t("tour.part.third_place"),
    stage.second_final && t("tour.part.second_final"),
    goal !== null && t("tour.terms.goal", { goal }),
    limit !== null && (limit ? minutesInWords(limit) : t("tour.about.no_limit")),
    advance > 0 && t(groups > 1 ? "tour.terms.advance_each" : "tour.terms.advance", { count: advance }),
  ].filter(Boolean).join(" · ");
}

/** @param places How many that round of a knock-out has. */
export const placesInWords = (places: number) =>
  hasString(`tour.stage.${places}`) ? t(`tour.stage.${places}`) : t("tour.stage", { count: places });

/** "Round" always goes with the number that the desk, the pads and the log use. */
function stepInWords(tournament: Tournament, round: TournamentRound) {
  const { number, stage, step, tables } = round;
  const { format, best_of: bestOf, legs } = termsOf(tournament, round);
  const part = tables[0]?.part;
  if (part && part !== "winners" && part !== "losers" && tables.length === 1) return t(`tour.part.${part}`);
  if (stage !== null) return placesInWords(stage);
  if (format === "double_elimination") return t("tour.round", { round: number });
  const steps = Math.max(step, tournament.stages[round.stage_number - 1].steps);
  const count = bestOf > 1 ? t("tour.series_of", { step, steps }) : t("tour.round_of", { round: number, rounds: number - step + steps });
  return legs > 1 && step > steps / 2 ? t("tour.return_leg", { round: count }) : count;
}

export function roundInWords(tournament: Tournament, round: TournamentRound) {
  const step = stepInWords(tournament, round);
  return termsOf(tournament, round).best_of > 1 ? t("tour.stage.game", { stage: step, game: round.game }) : step;
}

/** Where in its bracket a table is, if the name of its round does not say. */
export function partInWords({ round, table: { part } }: AtTable) {
  const plain = part === "winners" ? round.stage !== null : part !== "losers" && round.tables.length === 1;
  return part && !plain ? t(`tour.part.${part}`) : null;
}

export const tableInWords = ({ round, table }: AtTable) => t("fixture.where", { round: round.number, table: table.number });

export function progressInWords(tournament: Tournament) {
  const round = currentRound(tournament);
  if (tournament.status === "finished") return t("tour.status.finished");
  if (!round) return t(tournament.entry_open ? "tour.status.open" : "tour.status.closed");
  const allAtOnce = tournament.settings.by_date && termsOf(tournament, round).format === "round_robin";
  return allAtOnce ? t("tour.played", resultsSoFar(tournament, round)) : roundInWords(tournament, round);
}

export type Dated = { play_at: number | null; play_by: number | null };

/** With its hour, unless it lasts to the end of the viewer's own day. */
export function lastDayInWords(at: number) {
  const date = new Date(at);
  const wholeDay = date.getHours() === 23 && date.getMinutes() === 59;
  return wholeDay ? date.toLocaleDateString(languageTag(), { weekday: "short", day: "numeric", month: "short" }) : dateInWords(at);
}

/** When a fixture is to be played, or else its last day. */
export const datesInWords = ({ play_at: at, play_by: by }: Dated) =>
  at !== null ? dateInWords(at) : by !== null ? t("tour.play_by", { day: lastDayInWords(by) }) : null;

/** A day and time in the viewer's own zone, which it names. */
export const dateInWords = (at: number) =>
  new Date(at).toLocaleString(languageTag(), {
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
    timeZoneName: "short",
  });

export const minutesInWords = (ms: number) =>
  ms < MINUTE_MS ? t("seconds", { count: Math.ceil(ms / 1000) }) : t("tour.minutes", { count: Math.round(ms / MINUTE_MS) });

export const signed = (number: number) => (number > 0 ? `+${number}` : number < 0 ? `−${-number}` : "0");

/** Text as a search compares it: without case or accents. */
export const folded = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();
