/** A tournament's people, rounds and times, in the player's language. */

import type { Tournament, TournamentFormat, TournamentRound } from "../protocol";
import { bring } from "../app/lazy";
import { hasString, languageTag, t } from "../i18n/index";
import { entrantOf, latestRound } from "./lookup";

bring({ strings: ["tournaments"] });

export const MINUTE_MS = 60_000;

export const listInWords = (items: readonly string[]) =>
  new Intl.ListFormat(languageTag(), { style: "short" }).format(items);

/** @param names A deleted player's is empty. */
export const namesInWords = (names: readonly string[]) => listInWords(names.map((name) => name || t("player.hidden")));

/** @param entrants One side of a table, or a single entrant. */
export const sideInWords = (tournament: Tournament, entrants: readonly string[]) =>
  namesInWords(entrants.flatMap((id) => entrantOf(tournament, id)?.names ?? [t("tour.removed")]));

export const entrantsInWords = (format: TournamentFormat, count: number) =>
  t(format === "individual" ? "tour.players" : "tour.pairs", { count });

/** The venue, the format and the field, on a line that breaks only between them. */
export const kindInWords = ({ venue, format }: { venue: string; format: TournamentFormat }, entrants: number) =>
  [t(`tour.venue.${venue}`), t(`tour.format.${format}`), entrantsInWords(format, entrants)]
    .map((fact) => fact.replaceAll(" ", "\u00a0"))
    .join(" · ");

/** @param places How many a stage of the bracket has. */
export const stageInWords = (places: number) =>
  hasString(`tour.stage.${places}`) ? t(`tour.stage.${places}`) : t("tour.stage", { count: places });

export function roundInWords(
  { settings, planned_rounds: planned }: Tournament,
  { number, stage, game }: TournamentRound,
) {
  if (stage === null) return t("tour.round_of", { round: number, rounds: Math.max(planned, number) });
  return settings.best_of > 1 ? t("tour.stage.game", { stage: stageInWords(stage), game }) : stageInWords(stage);
}

export function progressInWords(tournament: Tournament) {
  const round = latestRound(tournament);
  if (tournament.status === "finished") return t("tour.status.finished");
  if (round) return roundInWords(tournament, round);
  return t(tournament.entry_open ? "tour.status.open" : "tour.status.closed");
}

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
