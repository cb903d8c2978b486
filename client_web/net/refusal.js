/** What the server refuses, over the socket or HTTP, and how to say it. */

import { hasString, languageTag, t } from "../i18n/index.js";

export class Refusal extends Error {
  /** @param {{ code: string, message?: string, details?: import("../i18n/index.js").Params }} error */
  constructor({ code, message, details = {} }) {
    super(message ?? code);
    this.code = code;
    this.details = details;
  }
}

/**
 * A refusal in the player's language, by its reason where it gives one.
 * @param {unknown} failure
 */
export function explain(failure) {
  if (!(failure instanceof Refusal)) {
    console.error(failure);
    return t("error.internal");
  }
  const { code, details } = failure;
  const key = [`error.${code}.${details.reason}`, `error.${code}`].find(hasString);
  const option = hasString(`option.${details.option}`) ? t(`option.${details.option}`) : details.option;
  const until =
    details.until && new Date(details.until).toLocaleTimeString(languageTag(), { timeStyle: "short" });
  return t(key ?? "error.internal", { ...details, option, until });
}
