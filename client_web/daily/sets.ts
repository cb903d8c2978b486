/** A set of shared deals: reading its table, sitting down at it, and its words. */

import type { DealsPlace, SharedDeals } from "../protocol";
import { bring } from "../app/lazy";
import { navigate } from "../app/router";
import { useStore } from "../app/store";
import { languageTag, t } from "../i18n/index";
import { placeToGiveUp, report } from "../lobby/entering";
import { command, connection } from "../net/connection";
import { table } from "../net/table";
import { useApi } from "../net/use-api";

bring({ styles: ["daily/daily.css"], strings: ["daily"] });

/** So that a page left open sees others finish, and the day turn. */
const REFRESH_MS = 60_000;

function useFollowing(again?: unknown) {
  return { signed: useStore(connection).me !== null, everyMs: REFRESH_MS, again };
}

export function useDay(mode: string, day?: string) {
  return useApi("GET /api/daily/{mode}", day ? { mode, day } : { mode }, useFollowing());
}

export function useMatchHands(match: string, seat: number) {
  return useApi("GET /api/matches/{match}/hands", { match, seat }, useFollowing());
}

/** The table of the set being played, and the player's result in this try. */
export function useSet({ mode, day, match, seat, practice }: SharedDeals, handsEnded: number) {
  const following = useFollowing(handsEnded);
  const ofDay = useApi("GET /api/daily/{mode}", day === null ? null : { mode, day }, following);
  const ofMatch = useApi("GET /api/matches/{match}/hands", match === null ? null : { match, seat }, following);
  const answer = match === null ? ofDay : ofMatch;
  return { answer, result: practice ? ofDay.data?.practice : answer.data?.mine };
}

export async function sitDown(request: { type: "daily.play"; mode: string; day?: string } | { type: "hands.play"; match: string; seat: number }) {
  try {
    const place = await placeToGiveUp();
    if (!place) return;
    await command({ ...request, ...place });
    // Nothing calls a player back to a table where they already sit.
    const { snapshot } = table.value;
    if (snapshot?.duplicate) navigate(`/t/${snapshot.table}`);
  } catch (failure) {
    report(failure);
  }
}

export const inPercent = (percent: number, digits = 1) =>
  (percent / 100).toLocaleString(languageTag(), { style: "percent", maximumFractionDigits: digits });

export const dayInWords = (day: string, options: Intl.DateTimeFormatOptions = { day: "numeric", month: "long" }) =>
  new Date(`${day}T12:00:00Z`).toLocaleDateString(languageTag(), { ...options, timeZone: "UTC" });

export const gradeOf = (percent: number) => (percent >= 60 ? "good" : percent >= 40 ? "even" : "poor");

export const botName = (bot: NonNullable<DealsPlace["bot"]>) => t(`daily.bot.${bot}`);
