/** The table's menu: settings, the rules, the keys and the way out. */

import type { Snapshot } from "../protocol";
import { lazy } from "../app/lazy";
import { prefer, usePreferences } from "../app/preferences";
import { t } from "../i18n/index";
import { leave } from "../room/leaving";
import { Dialog } from "../ui/dialog";
import { Switch } from "../ui/form";
import { Icon } from "../ui/icon";
import { useState } from "../view";

const HouseRules = lazy(() => import("../rules/summary"), "HouseRules");

const SWITCHES = ["sound", "vibration", "autoPass"] as const;

export function MenuButton({ snapshot }: { snapshot: Snapshot }) {
  const [open, setOpen] = useState(false);
  const chosen = usePreferences();
  const { rules, queue } = snapshot;
  const title = queue ? t(`queue.${queue}`) : t("table.menu");
  const out = () => {
    setOpen(false);
    void leave(snapshot);
  };
  return <>
    <button
      class="button icon"
      aria-label={t("table.menu")}
      aria-haspopup="dialog"
      onClick={() => setOpen(true)}
    >
      <Icon name="menu" />
    </button>
    {
      open &&
      <Dialog title={title} onClose={() => setOpen(false)}>
        {SWITCHES.map(
          (name) =>
            <Switch
              label={t(`table.setting.${name}`)}
              value={chosen[name]}
              onChange={(on) => prefer({ [name]: on })}
            />,
        )}
        <div class="table-rules"><HouseRules table={snapshot} /></div>
        <p class="muted table-keys">{t("table.keys")}</p>
        <div class="dialog-actions table-links">
          <a class="button icon" href="/settings" aria-label={t("table.settings")}>
            <Icon name="settings" />
          </a>
          <a class="button" href={`/learn/${rules.mode}`}>
            <Icon name="book" />{t("table.rules")}
          </a>
          <button class="button danger" onClick={out}>
            <Icon name="leave" />{t(snapshot.duplicate && snapshot.status === "playing" ? "table.set.leave" : "table.leave.yes")}
          </button>
        </div>
      </Dialog>
    }
  </>;
}

export function SoundButton() {
  const { sound } = usePreferences();
  return <button
    class="button icon stage-sound"
    aria-label={t("table.setting.sound")}
    aria-pressed={sound}
    onClick={() => prefer({ sound: !sound })}
  >
    <Icon name={sound ? "sound" : "mute"} />
  </button>;
}
