/** What is being said aloud at the table. Speakers take turns, so that each has the room to be read. */

import { preferences } from "../app/preferences";
import { Store } from "../app/store";

export type Remark = { seat: number; words: string };

const NOTICE_MS = 2400;
const LETTER_MS = 45;
const LONGEST_MS = 7000;

/** The first is the one on show. */
export const speech = new Store({ remarks: [] as Remark[] });
let timer = 0;

/** A seat that is waiting to be heard says only its latest remark. */
export function speak(remark: Remark) {
  const [shown, ...waiting] = speech.value.remarks;
  if (!shown || shown.seat === remark.seat && !waiting.length) return show([remark]);
  speech.set({ remarks: [shown, ...waiting.filter(({ seat }) => seat !== remark.seat), remark] });
}

export const hush = () => show([]);

function show(remarks: Remark[]) {
  clearTimeout(timer);
  speech.set({ remarks });
  if (!remarks.length) return;
  const readingMs = Math.min(NOTICE_MS + LETTER_MS * remarks[0].words.length, LONGEST_MS);
  timer = setTimeout(() => show(speech.value.remarks.slice(1)), readingMs);
}

/** Whom the player has blocked, once extras/ has asked. The server already keeps their words away. */
export const blocked = new Store({ players: [] as string[] });

/** Whether the player has muted or blocked this one. */
export const isUnwelcome = (player: string | null | undefined) =>
  [...preferences.value.muted, ...blocked.value.players].includes(player ?? "");
