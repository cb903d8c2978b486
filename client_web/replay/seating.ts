/** Who held each seat at each move of a record. Hands and moves count from 1, as in the record. */

import type { Record } from "../protocol";
import { lastOf } from "../app/builtins";
import { t } from "../i18n/index";
import { sitter } from "../table/scene";

const tenuresOf = ({ seating = [] }: Record, seat: number) =>
  seating.filter((tenure) => tenure.seat === seat);

export function sitterAt(record: Record, seat: number, hand: number, move: number) {
  const begun = tenuresOf(record, seat).filter((one) => one.hand < hand || (one.hand === hand && one.move <= move));
  return sitter(lastOf(begun) ?? record.players?.[seat], seat);
}

/** The names of all who held the seat, in order. */
export function holdersOf(record: Record, seat: number) {
  const tenures = tenuresOf(record, seat);
  const names = (tenures.length ? tenures : [record.players?.[seat]]).map((person) => sitter(person, seat).name);
  return names.filter((name, place) => name !== names[place - 1]);
}

/** The seat that this player held at any time, or -1. */
export function seatOf({ seating = [], players }: Record, player: string | undefined) {
  const held = seating.find((tenure) => tenure.player === player);
  return held?.seat ?? players?.findIndex((person) => person.player === player) ?? -1;
}

/** Says which seats changed hands just before this move. */
export function handoversAt(record: Record, hand: number, move: number) {
  return (record.seating ?? []).flatMap((tenure) => {
    const tenures = tenuresOf(record, tenure.seat);
    const earlier = tenures[tenures.indexOf(tenure) - 1];
    if (!earlier || tenure.hand !== hand || tenure.move !== move || (earlier.bot && tenure.bot)) return [];
    const names = { name: sitter(earlier, tenure.seat).name, heir: sitter(tenure, tenure.seat).name };
    const reason = tenure.reason === "left" || tenure.reason === "kicked" ? tenure.reason : "replaced";
    return [t(`replay.handover.${reason}`, names)];
  });
}
