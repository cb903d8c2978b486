/** The tables and brackets that a tournament has so far, for its page, the projector and print. */

import type { Bracket, Standing, Tournament } from "../protocol";
import { t } from "../i18n/index";
import { stageInWords } from "./words";

/** `stage` is null for the order of the whole tournament. Grouped rows are ranked within their group. */
export type Ranking = { rows: readonly Standing[]; grouped: boolean; stage: number | null };
export type Section = { title: string | null } & ({ bracket: Bracket } | { ranking: Ranking });

const inGroups = (rows: readonly Standing[]) =>
  rows
    .filter(({ group }) => group !== null)
    .map((row) => ({ ...row, rank: row.group_rank ?? row.rank, decided_by: row.group_decided_by }))
    .sort((a, b) => Number(a.group) - Number(b.group) || a.rank - b.rank);

export const overall = ({ standings }: Tournament): Ranking => ({ rows: standings, grouped: false, stage: null });

/** The latest stage comes first, and the order of the whole tournament, where that adds anything, last. */
export function sectionsOf(tournament: Tournament): Section[] {
  const { stages, settings, standings, status } = tournament;
  const several = stages.length > 1;
  const sections = stages.flatMap(({ number, bracket, ...stage }): Section[] => {
    const terms = settings.stages[number - 1];
    const title = several ? stageInWords(number, terms) : null;
    if (bracket) return [{ title, bracket }];
    if (stage.status === "coming" && number > 1) return [];
    const rows = stage.standings ?? standings;
    const grouped = rows.some(({ group }) => group !== null);
    return [{ title, ranking: { rows: grouped ? inGroups(rows) : rows, grouped, stage: number } }];
  });
  const finished = status === "finished";
  const adds = several || settings.groups > 1 ? finished : tournament.bracket !== null;
  const whole = { title: t(finished ? "tour.standings.final" : "tour.standings.so_far"), ranking: overall(tournament) };
  return [...sections.reverse(), ...(adds ? [whole] : [])];
}
