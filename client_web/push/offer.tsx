/** The offer of notices, on a screen where they would be useful. */

import type { NoticeKind } from "../protocol";
import type { Occasion } from "./on-demand";
import { t } from "../i18n/index";
import { connection } from "../net/connection";
import { Icon } from "../ui/icon";
import { toast } from "../ui/toast";
import { useState } from "../view";
import { USUAL_KINDS, getOnly } from "./device";
import { choices, choose, kindsOn } from "./on-demand";

export function Offer({ occasion }: { occasion: Occasion }) {
  const [busy, setBusy] = useState(false);
  async function accept() {
    if (busy) return;
    setBusy(true);
    const had = choices.value.player === connection.value.me?.player ? kindsOn() : USUAL_KINDS;
    const kinds: NoticeKind[] = occasion === "daily" ? [...had, "daily"] : USUAL_KINDS;
    if (await getOnly(kinds)) toast(t("push.on"));
    setBusy(false);
  }
  const decline = () => choose({ declined: [...choices.value.declined, occasion] });
  return <section class="panel push-offer" aria-label={t("push.title")}>
    <p><Icon name="bell" />{t(`push.offer.${occasion}`)}</p>
    <div>
      <button class="button quiet" onClick={decline}>{t("not_now")}</button>
      <button class="button" aria-disabled={busy} onClick={accept}>{t("push.accept")}</button>
    </div>
  </section>;
}
