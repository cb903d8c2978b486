/** The table's menu: settings, the rules, the keys and the way out. */

import type { Snapshot } from "../protocol";
import { bring, lazy } from "../app/lazy";
import { prefer, usePreferences } from "../app/preferences";
import { FaceEntry } from "../faces/picker";
import { t } from "../i18n/index";
import { hasQuietHands } from "../net/table";
import { leave } from "../room/leaving";
import { Switch } from "../ui/form";
import { Icon } from "../ui/icon";

bring({ styles: ["extras/extras.css"], strings: ["extras"] });

const HouseRules = lazy(() => import("../rules/summary"), "HouseRules");

const SWITCHES = ["sound", "vibration", "autoPass"] as const;

export function Menu({ snapshot, onLeave }: { snapshot: Snapshot; onLeave(): void }) {
  const chosen = usePreferences();
  const quiet = hasQuietHands(snapshot);
  const toggle = (name: (typeof SWITCHES)[number] | "easyToSee" | "slams" | "botTalk", label: string, hint?: string) =>
    <Switch label={label} hint={hint} value={chosen[name]} onChange={(on) => prefer({ [name]: on })} />;
  const out = () => {
    onLeave();
    void leave(snapshot);
  };
  return <>
    <div class="dialog-actions table-links">
      <a class="button icon" href="/settings" aria-label={t("table.settings")}>
        <Icon name="settings" />
      </a>
      <a class="button" href={`/learn/${snapshot.rules.mode}`}>
        <Icon name="book" />{t("table.rules")}
      </a>
      <button class="button danger" onClick={out}>
        <Icon name="leave" />{t(snapshot.duplicate && snapshot.status === "playing" ? "table.set.leave" : "table.leave.yes")}
      </button>
    </div>
    {toggle("easyToSee", t("setting.easyToSee"), t("setting.easyToSee.hint"))}
    {SWITCHES.map((name) => toggle(name, t(`table.setting.${name}`)))}
    {toggle("slams", t("setting.slams"), t(quiet ? "setting.slams.quiet" : "setting.slams.hint"))}
    {snapshot.seats.some((seat) => seat?.bot) && toggle("botTalk", t("setting.botTalk"))}
    {!(quiet && snapshot.you !== null && snapshot.status === "playing") && <div class="entries"><FaceEntry /></div>}
    <div class="table-rules"><HouseRules table={snapshot} /></div>
    <p class="muted table-keys">{t("menu.keys")}</p>
  </>;
}
