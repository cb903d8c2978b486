/** What a banned player sees in place of any screen: why, until when, and their say over their data. */

import { DeletionDialog, download } from "../account/screen";
import { serverNow } from "../app/clock";
import { recall } from "../app/storage";
import { title } from "../app/title";
import { t } from "../i18n/index";
import { report } from "../lobby/entering";
import { resume, signOut } from "../net/connection";
import { useApi } from "../net/use-api";
import { Action } from "../ui/action";
import { Icon } from "../ui/icon";
import { Awaiting } from "../ui/page";
import { useEffect, useRef, useState } from "../view";
import { longest } from "./in-force";
import { SanctionCard } from "./notices";

/** How often the server is asked whether the ban has been changed or lifted. */
const RETRY_MS = 30_000;
const SOONEST_RETRY_MS = 1000;

export function BanScreen() {
  const answer = useApi("GET /api/me/sanctions", {}, { signed: true, everyMs: RETRY_MS });
  const sanctions = answer.data?.sanctions;
  const ban = sanctions && longest(sanctions, "ban");
  const account = recall("account") !== null;
  const [deleting, setDeleting] = useState(false);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.focus();
    title.set({ screen: t("ban.title") });
    return () => title.set({ screen: "" });
  }, []);
  useReturn(ban?.until ?? null);

  return <>
    <div class="awning" />
    <main class="page">
      <header class="page-head"><h1 class="sign" tabIndex={-1} ref={heading}>{t("ban.title")}</h1></header>
      {!sanctions && <Awaiting answer={answer} />}
      {ban && <SanctionCard sanction={ban} />}
      {sanctions && !ban && <p class="panel">{t("sanction.ban")} {t("sanction.effect.ban")}</p>}
      <div class="entries">
        <a class="entry" href="/about"><Icon name="book" /><span class="entry-text">{t("sanction.rules")}</span></a>
        <a class="entry" href="/settings"><Icon name="settings" /><span class="entry-text">{t("home.settings")}</span></a>
        <Action icon="download" label={t("account.download")} onClick={() => download().catch(report)} />
        {account && <Action icon="leave" label={t("account.sign_out")} onClick={() => signOut().catch(report)} />}
        <Action icon="close" perilous label={t(account ? "account.delete" : "account.forget")} onClick={() => setDeleting(true)} />
      </div>
      {deleting && <DeletionDialog account={account} onClose={() => setDeleting(false)} />}
    </main>
  </>;
}

/** Tries to connect now and then, and when the ban ends. A welcome takes this screen away. */
function useReturn(until: number | null) {
  const [tries, setTries] = useState(0);
  useEffect(() => {
    const left = until === null ? RETRY_MS : until - serverNow() + SOONEST_RETRY_MS;
    const timer = setTimeout(() => (resume(), setTries(tries + 1)), Math.min(RETRY_MS, Math.max(left, SOONEST_RETRY_MS)));
    return () => clearTimeout(timer);
  }, [until, tries]);
}
