const rules: Record<string, Intl.PluralRules> = {};

/** The ending of the key that holds a count's form of a string, such as `.one`. The usual form has none. */
export function pluralEnding(count: number, languageTag: string) {
  rules[languageTag] ??= new Intl.PluralRules(languageTag);
  // Brazil's rules make 0 singular, but people say "0 partidas", and a singular may spell out its "1".
  const form = count === 0 ? "other" : rules[languageTag].select(count);
  return form === "other" ? "" : `.${form}`;
}
