/** The player's choices on this device. */

import { recall, remember, whenAnotherTabWrites } from "./storage";
import { Store, useStore } from "./store";

const DEFAULTS = {
  /** Empty follows the browser. */
  language: "",
  /** The game that the queues are asked for; empty follows the language. */
  mode: "",
  sound: true,
  vibration: true,
  autoPass: true,
  chat: true,
  slams: true,
  botTalk: true,
  /** Large tiles, numerals, high contrast and spoken moves. */
  easyToSee: false,
  dropIn: true,
  /** Ids of the players whose talk is hidden. */
  muted: [] as string[],
};

type Preferences = typeof DEFAULTS;

function stored(): Preferences {
  const saved = Object(recall("preferences"));
  const kind = (value: unknown) => Object.prototype.toString.call(value);
  const valid = Object.entries(DEFAULTS).filter(([key, value]) => kind(saved[key]) === kind(value));
  return { ...DEFAULTS, ...Object.fromEntries(valid.map(([key]) => [key, saved[key]])) };
}

export const preferences = new Store(stored());

export const usePreferences = () => useStore(preferences);

export function prefer(changes: Partial<Preferences>) {
  preferences.set(changes);
  remember("preferences", preferences.value);
}

whenAnotherTabWrites("preferences", () => preferences.set(stored()));

const setContrast = ({ easyToSee }: Preferences) => document.documentElement.classList.toggle("high-contrast", easyToSee);
preferences.listen(setContrast);
setContrast(preferences.value);
