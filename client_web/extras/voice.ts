/** Speaks with the device's own voice, for a player who has asked for spoken moves. */

/* eslint-disable no-restricted-globals -- An Android WebView has no voice, which `sayAloud` checks first. */

import { preferences } from "../app/preferences";
import { languageTag } from "../i18n/index";

/** Bots play faster than a voice speaks, and what was said long ago is no help. */
const MOST_WAITING = 4;

let waiting: SpeechSynthesisUtterance[] = [];

const isWanted = () => preferences.value.easyToSee && preferences.value.sound;

export function sayAloud(text: string) {
  if (!isWanted() || !("speechSynthesis" in window)) return;
  if (waiting.length >= MOST_WAITING) fallSilent();
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = languageTag();
  utterance.onend = utterance.onerror = () => (waiting = waiting.filter((other) => other !== utterance));
  waiting.push(utterance);
  speechSynthesis.speak(utterance);
}

export function fallSilent() {
  if (waiting.length) speechSynthesis.cancel();
  waiting = [];
}

preferences.listen(() => isWanted() || fallSilent());
