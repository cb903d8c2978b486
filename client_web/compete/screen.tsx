/** `/compete`: the place for whatever keeps a ranking. */

import { useFixtures } from "../home/waiting";
import { Signs } from "../home/ways";
import { t } from "../i18n/index";
import { Page } from "../ui/page";

export function CompeteScreen() {
  const fixtures = useFixtures();
  return <Page title={t("places.compete")} place>
    {fixtures.length > 0 && <div class="home-notes">{fixtures}</div>}
    <Signs look="planks" ways={["ranked", "tournaments", "clubs", "leaders", "live"]} />
  </Page>;
}
