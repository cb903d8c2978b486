/** Which of the queues' games the player wants. */

import { prefer, preferences, usePreferences } from "../app/preferences";
import { locale, t } from "../i18n/index";
import { Choice } from "../ui/choice";
import { Icon } from "../ui/icon";

/** The server writes them into the page, so that the first tap waits for no request. */
export const QUEUED_MODES = document.querySelector("meta[name=queues]")?.getAttribute("content")?.split(" ") ?? [];

export function chosenMode() {
  const liked = [preferences.value.mode, locale.value.language === "pt" ? "duplas" : ""];
  return liked.find((mode) => QUEUED_MODES.includes(mode)) ?? QUEUED_MODES[0];
}

export function useMode() {
  usePreferences();
  return chosenMode();
}

export function ModeTabs() {
  const chosen = useMode();
  if (QUEUED_MODES.length === 1) return null;
  return <Choice
    label={t("home.game")}
    value={chosen}
    onChange={(mode) => prefer({ mode })}
    options={QUEUED_MODES.map((value) => ({ value, label: t(`mode.${value}`) }))}
  />;
}

/** The same choice as one control, however many games there are. */
export function ModeMenu() {
  const chosen = useMode();
  if (QUEUED_MODES.length === 1) return <p class="home-game">{t(`mode.${chosen}`)}</p>;
  return <div class="home-game">
    <select aria-label={t("home.game")} value={chosen} onChange={(event) => prefer({ mode: event.currentTarget.value })}>
      {QUEUED_MODES.map((mode) => <option value={mode}>{t(`mode.${mode}`)}</option>)}
    </select>
    <Icon name="next" />
  </div>;
}
