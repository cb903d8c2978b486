/** Strings. Each area keeps `i18n/AREA/{es,pt,en}.ts`; only the language in use is fetched. */

import { hasOwn } from "../app/builtins";
import { fetchStrings } from "../app/packs";
import { preferences } from "../app/preferences";
import { Channel, Store } from "../app/store";
import { pluralEnding } from "./plurals";

type Language = "es" | "pt" | "en";
export type Params = Record<string, string | number | null | undefined>;

export const LANGUAGES: Record<Language, { name: string; tag: string }> = {
  es: { name: "Español", tag: "es" },
  pt: { name: "Português", tag: "pt-BR" },
  en: { name: "English", tag: "en" },
};

function wanted(): Language {
  const asked = [preferences.value.language, ...navigator.languages];
  const known = asked.map((tag) => tag.toLowerCase().split("-")[0]);
  return (known.find((code) => hasOwn(LANGUAGES, code)) ?? "en") as Language;
}

/** Changes once the new language's strings have arrived. */
export const locale = new Store({
  language: wanted(),
  strings: {} as Record<string, string>,
});

/** Told when the strings of a newly chosen language did not arrive. */
export const stringsMissed = new Channel<[]>();

const areas = new Set<string>();

/** For `Intl` and `toLocaleString`. */
export const languageTag = () => LANGUAGES[locale.value.language].tag;

async function refresh() {
  for (;;) {
    const language = wanted();
    const files = await Promise.all([...areas].map((area) => fetchStrings(area, language)));
    if (language !== wanted() || files.length !== areas.size) continue;
    document.documentElement.lang = LANGUAGES[language].tag;
    locale.set({ language, strings: Object.assign({}, ...files) });
    return;
  }
}

export function loadStrings(...names: string[]) {
  for (const name of names) areas.add(name);
  return refresh();
}

preferences.listen(() => {
  if (wanted() !== locale.value.language) refresh().catch(() => stringsMissed.tell());
});

export const hasString = (key: string) => hasOwn(locale.value.strings, key);

/**
 * The string for `key`, with each `{name}` filled in. The plural form of `params.count`, such
 * as `KEY.one`, is used if there is one.
 */
export function t(key: string, params: Params = {}) {
  const form = typeof params.count === "number" ? key + pluralEnding(params.count, languageTag()) : key;
  const chosen = hasString(form) ? form : key;
  if (!hasString(chosen)) {
    console.error(`missing string: ${key}`);
    return key;
  }
  return locale.value.strings[chosen].replace(/\{(\w+)\}/g, (_, name) => `${params[name] ?? ""}`);
}

/** As `t`, in a game's own words, `KEY.MODE`, where it has them. */
export const tFor = (mode: string, key: string, params?: Params) => t(hasString(`${key}.${mode}`) ? `${key}.${mode}` : key, params);
