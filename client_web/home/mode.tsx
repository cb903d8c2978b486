/** Which of the two queued games the player wants. */

import { prefer, preferences, usePreferences } from "../app/preferences";
import { locale, t } from "../i18n/index";
import { Choice } from "../ui/choice";

export const QUEUED_MODES = ["dominicano", "duplas"];

export function chosenMode() {
  const { mode } = preferences.value;
  if (QUEUED_MODES.includes(mode)) return mode;
  return locale.value.language === "pt" ? "duplas" : "dominicano";
}

export function useMode() {
  usePreferences();
  return chosenMode();
}

export function ModeTabs() {
  return <Choice
    label={t("home.game")}
    value={useMode()}
    onChange={(mode) => prefer({ mode })}
    options={QUEUED_MODES.map((value) => ({ value, label: t(`mode.${value}`) }))}
  />;
}
