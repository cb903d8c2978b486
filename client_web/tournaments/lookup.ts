/** Questions that the screens ask of a tournament. */

import type { Bracket, RoundTable, StageTerms, Tournament, TournamentEntrant, TournamentRound } from "../protocol";
import { lastOf } from "../app/builtins";
import { connection } from "../net/connection";

const indexes = new WeakMap<Tournament, Map<string, TournamentEntrant>>();

export function entrantOf(tournament: Tournament, id: string) {
  if (!indexes.has(tournament)) {
    indexes.set(tournament, new Map(tournament.entrants.map((entrant) => [entrant.entrant, entrant])));
  }
  return indexes.get(tournament)?.get(id);
}

export function myEntrant({ entrants }: Tournament) {
  const player = connection.value.me?.player;
  return player ? entrants.find(({ players }) => players.includes(player)) : undefined;
}

export type AtTable = { tournament: Tournament; round: TournamentRound; table: RoundTable };

/** By date, a round has no tables until it is known who meets in it. */
export const roundsWithTables = ({ rounds }: Tournament) => rounds.filter(({ tables }) => tables.length > 0);

/** The first with a match still to play, or else the last. */
export function currentRound(tournament: Tournament): TournamentRound | undefined {
  const rounds = roundsWithTables(tournament);
  return rounds.find(({ tables }) => tables.some(({ status }) => status !== "finished")) ?? lastOf(rounds);
}

export const termsOf = ({ settings }: Tournament, { stage_number: stage }: TournamentRound) => settings.stages[stage - 1];

export const isBracket = ({ format }: StageTerms) => format === "knockout" || format === "double_elimination";

export const byStanding = ({ format }: StageTerms) => format === "swiss" || format === "individual";

export function tableAt(tournament: Tournament, roundNumber: number, number: number): AtTable | undefined {
  const round = tournament.rounds[roundNumber - 1];
  const table = round?.tables.find((each) => each.number === number);
  return table && { tournament, round, table };
}

export const numbersOf = ({ round, table }: AtTable) => ({ round: round.number, number: table.number });

export const allTables = (tournament: Tournament): AtTable[] =>
  tournament.rounds.flatMap((round) => round.tables.map((table) => ({ tournament, round, table })));

/** How many of the tables in the current round have a result. By date, in the whole of its stage. */
export function resultsSoFar({ rounds, settings }: Tournament, current: TournamentRound) {
  const together = settings.by_date ? rounds.filter((round) => round.stage_number === current.stage_number) : [current];
  const tables = together.flatMap((round) => round.tables);
  return {
    tables: tables.length,
    done: tables.filter(({ score }) => score).length,
    reported: tables.filter(({ status }) => status === "reported").length,
  };
}

/** In a best of three, each side's wins up to and including this match. */
export function seriesAt({ tournament, round, table }: AtTable) {
  const games = tournament.rounds.filter(
    ({ stage_number: stage, step, game }) => stage === round.stage_number && step === round.step && game <= round.game,
  );
  return table.sides.map(([entrant]) => games.map((game) => placeIn(game, entrant)).filter((place) => place && place.table.winner === place.side).length);
}

export const tiesOf = ({ stages, losers, finals, third_place: third }: Bracket) =>
  [...stages.flat(), ...losers.flat(), ...finals, ...(third ? [third] : [])];

/** Where an entrant plays in a round, and on which side. */
export function placeIn({ tables }: TournamentRound, entrant: string) {
  const table = tables.find(({ sides }) => sides.flat().includes(entrant));
  return table && { table, side: table.sides[0].includes(entrant) ? 0 : 1 };
}

export const byPairs = ({ settings }: Tournament) => settings.format !== "individual";

export const activeEntrants = ({ entrants }: Tournament) =>
  entrants.filter(({ withdrawn, substitute }) => !withdrawn && !substitute);

export const hasResults = ({ rounds }: Tournament) => rounds.some(({ tables }) => tables.some(({ score }) => score));

export const hasBeenPaired = ({ rounds }: Tournament, entrant: string) =>
  rounds.some((round) => placeIn(round, entrant) || round.byes.includes(entrant));

/** Whether anything has been played at it, so that its pairing can no longer change. */
export const hasBegun = ({ score, live_score: live }: RoundTable) => Boolean(score ?? live);

/** The names of those players of a table who pass a test. */
export const namesAt = (tournament: Tournament, { sides }: RoundTable, test: (player: string | null) => boolean) =>
  sides
    .flat()
    .flatMap((id) => entrantOf(tournament, id) ?? [])
    .flatMap(({ names, players }) => names.filter((_, place) => test(players[place])));
