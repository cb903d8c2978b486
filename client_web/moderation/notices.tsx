/** What a player is told of a moderator's decision about them. */

import type { Sanction } from "../protocol";
import { useStore } from "../app/store";
import { t } from "../i18n/index";
import { signedApi } from "../net/api";
import { Call } from "../ui/call";
import { Dialog } from "../ui/dialog";
import { Form } from "../ui/form";
import { Icon } from "../ui/icon";
import { useState } from "../view";
import { holds } from "./in-force";
import { standing } from "./state";
import { endInWords, headline, momentInWords } from "./words";

async function acknowledge(sanctions: readonly Sanction[]) {
  const body = { actions: sanctions.map(({ action }) => action) };
  // The socket brings the new list, to this device and the player's others.
  await signedApi("POST /api/me/sanctions/seen", { body });
}

/** It stays above every screen until it has been read, and so never covers a turn. */
export function SanctionCall({ path }: { path: string }) {
  const unseen = useStore(standing).sanctions.filter(({ seen }) => !seen);
  const [openAt, setOpenAt] = useState<string | null>(null);
  if (!unseen.length) return null;
  const text = unseen.length === 1 ? headline(unseen[0]) : t("sanction.several", { count: unseen.length });
  return <>
    <Call text={text}>
      <button class="button primary" aria-haspopup="dialog" onClick={() => setOpenAt(path)}>{t("sanction.read")}</button>
    </Call>
    {openAt === path &&
      <Dialog title={t("sanction.title")} onClose={() => setOpenAt(null)}>
        <Form docked action={t("sanction.understood")} onSubmit={() => acknowledge(unseen)}>
          {unseen.map((sanction) => <SanctionCard key={sanction.action} sanction={sanction} />)}
          <a href="/about">{t("sanction.rules")}</a>
        </Form>
      </Dialog>}
  </>;
}

export function SanctionCard({ sanction }: { sanction: Sanction }) {
  const { kind, status, reason, note, at, until } = sanction;
  const fact = (term: string, text: string) => <><dt>{term}</dt><dd><bdi>{text}</bdi></dd></>;
  return <section class="paper sanction">
    <p class="sanction-headline"><Icon name={status === "undone" ? "check" : "warning"} /><b>{headline(sanction)}</b></p>
    {status !== "undone" &&
      <dl>
        {fact(t("sanction.reason"), t(`offence.${reason}`))}
        {note && fact(t("sanction.note"), note)}
        {fact(t("sanction.from"), momentInWords(at))}
        {fact(t("sanction.to"), until === null ? t("sanction.further_notice") : momentInWords(until))}
      </dl>}
    {holds(sanction) && <p class="muted">{t(`sanction.effect.${kind}`)}</p>}
  </section>;
}

/** Stands where the chat box or the way into Ranked would be. */
export function SanctionNote({ sanction }: { sanction: Sanction }) {
  return <p class="sanction-note" role="status">
    <Icon name={sanction.kind === "mute" ? "mute" : "block"} />
    <span><b>{headline(sanction)}</b> {t(`offence.${sanction.reason}`)} · {endInWords(sanction.until)}</span>
  </p>;
}
