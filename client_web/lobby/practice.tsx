/** `/bots`: any game against bots of a chosen strength, with no clock. */

import type { Bot } from "../net/lobby";
import type { Catalogue } from "../protocol";
import { bring } from "../app/lazy";
import { recall, remember } from "../app/storage";
import { t } from "../i18n/index";
import { useApi } from "../net/use-api";
import { BOTS } from "../room/seat-menu";
import { RulesEditor } from "../rules/editor";
import { restoreRules } from "../rules/remembered";
import { Tile } from "../tiles/tile";
import { Choice } from "../ui/choice";
import { Form } from "../ui/form";
import { useKept } from "../ui/kept";
import { Awaiting, Page } from "../ui/page";
import { playBots } from "./entering";

bring({ styles: ["lobby/lobby.css"], strings: ["lobby"] });

const STRENGTHS = { simple: "1-1", club: "3-3", maestro: "6-6" };

export function PracticeScreen() {
  const answer = useApi("GET /api/rules", {});
  return <Page title={t("home.practice")} class="practice">
    {answer.data ? <Practice catalogue={answer.data} /> : <Awaiting answer={answer} />}
  </Page>;
}

function Practice({ catalogue }: { catalogue: Catalogue }) {
  const last = Object(recall("practised"));
  const [bot, setBot] = useKept("bots.bot", (BOTS.includes(last.bot) ? last.bot : "club") as Bot);
  const [rules, setRules] = useKept("bots.rules", restoreRules(catalogue, last.rules));
  const inPairs = catalogue.modes.some((info) => info.mode === rules.mode && info.scoring);

  const play = () => playBots(rules, bot, () => remember("practised", { rules, bot }));
  const card = (value: Bot) => ({
    value,
    label: <><Tile tile={STRENGTHS[value]} lying />
      <span class="entry-text"><b>{t(`bot.${value}`)}</b><small class="muted">{t(`practice.${value}`)}</small></span></>,
  });
  return <Form action={t("practice.play")} docked onSubmit={play}>
    <Choice label={t("practice.rival")} look="cards" value={bot} onChange={setBot} options={BOTS.map(card)} />
    {bot === "maestro" && !inPairs && <p class="muted" role="status">{t("practice.pairs_only")}</p>}
    <RulesEditor catalogue={catalogue} rules={rules} onChange={setRules} />
  </Form>;
}
