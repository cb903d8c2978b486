/** `/today`: what is new each day. Each feature has a section, for the game that is chosen. */

import { DailySection } from "../daily/section";
import { ModeTabs, useMode } from "../home/mode";
import { t } from "../i18n/index";
import { PuzzlesSection } from "../puzzles/section";
import { Page } from "../ui/page";

export function TodayScreen() {
  const mode = useMode();
  return <Page title={t("places.today")} place>
    <ModeTabs />
    <DailySection mode={mode} />
    <PuzzlesSection mode={mode} />
  </Page>;
}
