/** The buttons for the table's menu and for its sound. */

import type { Snapshot } from "../protocol";
import { lazy } from "../app/lazy";
import { prefer, usePreferences } from "../app/preferences";
import { t } from "../i18n/index";
import { Dialog } from "../ui/dialog";
import { Icon } from "../ui/icon";
import { useState } from "../view";

const Menu = lazy(() => import("../extras/menu"), "Menu");

export function MenuButton({ snapshot }: { snapshot: Snapshot }) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  const title = snapshot.queue ? t(`queue.${snapshot.queue}`) : t("table.menu");
  return <>
    <button
      class="button icon"
      aria-label={t("table.menu")}
      aria-haspopup="dialog"
      onClick={() => setOpen(true)}
    >
      <Icon name="menu" />
    </button>
    {open && <Dialog title={title} onClose={close}><Menu snapshot={snapshot} onLeave={close} /></Dialog>}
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
