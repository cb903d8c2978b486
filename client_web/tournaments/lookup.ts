/** Questions that the screens ask of a tournament. */

import type { RoundTable, Tournament, TournamentEntrant, TournamentRound } from "../protocol";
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

export function myRole({ organiser, helpers }: Tournament) {
  const player = connection.value.me?.player;
  if (!player) return null;
  if (organiser.player === player) return "organiser";
  return helpers.some((helper) => helper.player === player) ? "helper" : null;
}

export const latestRound = ({ rounds }: Tournament): TournamentRound | undefined => lastOf(rounds);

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

/** A round robin fixes its pairings, as does a best of three after its first match. */
export const takesSwaps = ({ settings }: Tournament, { stage, game }: TournamentRound) =>
  stage === null ? settings.format !== "round_robin" : game === 1;

/** The names of those players of a table who pass a test. */
export const namesAt = (tournament: Tournament, { sides }: RoundTable, test: (player: string | null) => boolean) =>
  sides
    .flat()
    .flatMap((id) => entrantOf(tournament, id) ?? [])
    .flatMap(({ names, players }) => names.filter((_, place) => test(players[place])));
