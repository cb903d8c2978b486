/** Sending a result or a correction, and the questions that the server may have about it. */

import type { ResultReport, TableResult, Tournament } from "../protocol";
import type { AtTable } from "./lookup";
import { t } from "../i18n/index";
import { Refusal } from "../net/refusal";
import { confirm } from "../ui/dialog";
import { toast } from "../ui/toast";
import { numbersOf, tableAt } from "./lookup";
import { change } from "./source";
import { eachInWords, scoreInWords, sidesInWords, tableInWords } from "./words";

const isFor = (reason: string, failure: unknown): failure is Refusal => failure instanceof Refusal && failure.details.reason === reason;

export const restart = (at: AtTable) => change(at.tournament, "POST /rounds/{round}/tables/{number}/restart", numbersOf(at));

/** If the server doubts the score, asks, and sends it again as `sure`. A no leaves the refusal standing. */
async function questioning(score: readonly number[], send: (sure: boolean) => Promise<Tournament>) {
  try {
    return await send(false);
  } catch (failure) {
    if (!isFor("unlikely_score", failure)) throw failure;
    const title = t("tour.doubt", { score: scoreInWords(score) });
    if (!(await confirm({ title, text: t(`tour.doubt.${failure.details.doubt}`), action: t("tour.doubt.action") }))) throw failure;
    return send(true);
  }
}

/** If a match that has begun stands in the way, names it, and offers to restart it. */
async function clearingTheWay(tournament: Tournament, send: () => Promise<Tournament>): Promise<Tournament> {
  try {
    return await send();
  } catch (failure) {
    const at = isFor("bracket_moved_on", failure) && tableAt(tournament, Number(failure.details.round), Number(failure.details.table));
    if (!at) throw failure;
    const score = scoreInWords(at.table.score ?? at.table.live_score ?? [0, 0]);
    const text = t("tour.in_the_way.text", { where: tableInWords(at), sides: sidesInWords(tournament, at.table), score });
    if (!(await confirm({ title: t("tour.in_the_way"), text, action: t("tour.in_the_way.action"), danger: true }))) throw failure;
    return clearingTheWay(await restart(at), send);
  }
}

function sayWhatChanged(before: Tournament, after: Tournament) {
  const known = before.log[0]?.number ?? 0;
  const remade = after.log.find(({ kind, number }) => kind === "pairing_remade" && number > known);
  const goingOn = after.stages.flatMap(({ qualifiers }, index) => {
    const were = before.stages[index]?.qualifiers ?? [];
    return were.length ? qualifiers.filter((entrant) => !were.includes(entrant)) : [];
  });
  if (goingOn.length) toast(t("tour.changed.qualifiers", { names: eachInWords(after, goingOn) }));
  else if (remade) toast(t("tour.changed.round", { round: remade.round }));
  if (before.podium.length && before.podium.join() !== after.podium.join()) toast(t("tour.changed.podium"));
}

/** For any act of the organiser's that may change who goes on. */
export async function correct(tournament: Tournament, send: () => Promise<Tournament>) {
  const after = await clearingTheWay(tournament, send);
  sayWhatChanged(tournament, after);
  return after;
}

/** It is refused if the table's pad or report has changed since `at`. */
export function setResult(at: AtTable, result: TableResult) {
  const put = (sure: boolean) =>
    change(at.tournament, "PUT /rounds/{round}/tables/{number}", { ...numbersOf(at), body: { ...result, sure, revision: at.table.revision } });
  return questioning(result.score ?? [], (sure) => correct(at.tournament, () => put(sure)));
}

/** From a player: reports a fixture's score, or confirms the other side's. */
export const reportResult = (at: AtTable, result: ResultReport) =>
  questioning(result.score, (sure) =>
    change(at.tournament, "POST /rounds/{round}/tables/{number}/report", { ...numbersOf(at), body: { ...result, sure } }),
  );
