/** A switch for each kind of notice, or why this browser can have none. */

import type { NoticeKind } from "../protocol";
import { useStore } from "../app/store";
import { t } from "../i18n/index";
import { connection } from "../net/connection";
import { Switch } from "../ui/form";
import { useState } from "../view";
import { USUAL_KINDS, getOnly } from "./device";
import { canPush, choices, kindsOn } from "./on-demand";

const KINDS: NoticeKind[] = [...USUAL_KINDS, "daily"];

function obstacle() {
  if (!isSecureContext) return t("push.insecure");
  // Only Safari on an iPhone or an iPad has `standalone`.
  if (!canPush()) return "standalone" in navigator ? t("push.install") : t("push.unsupported");
  return Notification.permission === "denied" ? t("push.denied") : null;
}

export function PushSettings() {
  useStore(choices);
  useStore(connection);
  /** What the switches show while the change is being made. */
  const [asked, setAsked] = useState<NoticeKind[] | null>(null);
  const [shown, why] = [asked ?? kindsOn(), obstacle()];
  async function flip(kind: NoticeKind, on: boolean) {
    const kinds = KINDS.filter((each) => (each === kind ? on : shown.includes(each)));
    setAsked(kinds);
    await getOnly(kinds);
    setAsked((latest) => (latest === kinds ? null : latest));
  }
  return <section class="panel stack push-settings" aria-labelledby="push-title">
    <h2 id="push-title">{t("push.title")}</h2>
    <p class="muted">{why ?? t("push.about")}</p>
    {!why && KINDS.map(
      (kind) => <Switch label={t(`push.kind.${kind}`)} hint={t(`push.kind.${kind}.hint`)} value={shown.includes(kind)} onChange={(on) => flip(kind, on)} />,
    )}
  </section>;
}
