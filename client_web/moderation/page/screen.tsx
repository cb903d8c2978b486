/** `/moderation`: open reports and flags, finding a player, the log, and the operator's figures. */

import { t } from "../../i18n/index";
import { Choice } from "../../ui/choice";
import { Icon } from "../../ui/icon";
import { useKept } from "../../ui/kept";
import { Awaiting } from "../../ui/page";
import { SiteFigures, StoreWarnings } from "./figures";
import { OpenFlags } from "./flags";
import { Door, Frame } from "./frame";
import { Log } from "./log";
import { ReportLists } from "./reports";
import { PlayerSearch } from "./search";
import { usePages, useRoute } from "./source";

const TAB_ICONS = { reports: "flag", flags: "eye", players: "user", log: "book", site: "percent" } as const;
const MOST_COUNTED = 99;

export const ModerationScreen = () => <Door><Tabs /></Door>;

function Tabs() {
  const [tab, setTab] = useKept("moderation.tab", "reports");
  // These three are followed on every tab, for the counts and the warnings.
  const reports = usePages("GET /api/moderation/reports", { status: "open" });
  const flags = usePages("GET /api/moderation/flags", {});
  const figures = useRoute("GET /api/moderation/figures", {});
  const site = figures.data;
  const counts: Record<string, number | undefined> = {
    reports: reports.data?.total,
    flags: flags.data?.total,
  };
  const options = Object.entries(TAB_ICONS).map(([value, icon]) => {
    const count = counts[value] ?? 0;
    const badge = count > 0 && <> <b class="mod-count">{count > MOST_COUNTED ? `${MOST_COUNTED}+` : count}</b></>;
    return { value, label: <><Icon name={icon} />{t(`mod.tab.${value}`)}{badge}</> };
  });
  return <Frame title={t("account.moderation")} failure={reports.answer.failure}>
    <div class="mod-tabs"><Choice label={t("mod.tabs")} value={tab} onChange={setTab} options={options} /></div>
    {site && <StoreWarnings figures={site} />}
    {tab === "reports" && <ReportLists open={reports} />}
    {tab === "flags" && <OpenFlags {...flags} />}
    {tab === "players" && <PlayerSearch online={site} />}
    {tab === "log" && <Log />}
    {tab === "site" && (site ? <SiteFigures figures={site} /> : <Awaiting answer={figures} />)}
  </Frame>;
}
