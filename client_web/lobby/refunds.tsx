/** Says that rating points have been given back, until the player has seen it on some device. */

import type { RefundNews } from "../protocol";
import { Store, useStore } from "../app/store";
import { t } from "../i18n/index";
import { signedApi } from "../net/api";
import { connection, onFrame } from "../net/connection";
import { Call } from "../ui/call";

const unseen = new Store({ news: null as RefundNews | null });

onFrame((frame) => {
  if (frame.type === "welcome") unseen.set({ news: null });
  if (frame.type === "refunds") unseen.set({ news: frame });
});

/** It waits until the player has left their table. */
export function RefundCall({ path }: { path: string }) {
  const { news } = useStore(unseen);
  const { me } = useStore(connection);
  if (!me || !news?.refunds.length || path.startsWith("/t/")) return null;
  const { refunds, total } = news;
  function dismiss() {
    unseen.set({ news: null });
    // If this is lost, the next connection says it again.
    signedApi("POST /api/me/refunds/seen", { body: { total } }).catch(() => {});
  }
  const points = refunds.map(({ mode, points }) => `${t(`mode.${mode}`)}\u00a0+${points}`).join(", ");
  return <Call text={t("refund.text", { points })}>
    <button class="button" onClick={dismiss}>{t("close")}</button>
  </Call>;
}
