/** Recovery codes: making one, and showing it the one time that it can be shown. */

import type { RecoveryCode, SignedIn } from "../protocol";
import { bring } from "../app/lazy";
import { useStore } from "../app/store";
import { languageTag, t } from "../i18n/index";
import { signedApi } from "../net/api";
import { connection } from "../net/connection";
import { useApi } from "../net/use-api";
import { Call } from "../ui/call";
import { Dialog } from "../ui/dialog";
import { Field, Form } from "../ui/form";
import { Icon } from "../ui/icon";
import { saveFile } from "../ui/save-file";
import { copy } from "../ui/share";
import { toast } from "../ui/toast";
import { useEffect, useRef, useState } from "../view";
import { recovery, rememberOwed } from "./recovery-state";

bring({ styles: ["account/recovery.css"], strings: ["account"] });

/** After one of these the server may have made a code that never arrived. */
const UNANSWERED = ["offline", "unavailable", "internal"];

/** Makes a request whose answer holds a new code, which is then shown until the player has saved it. */
export async function askWithCode<T extends SignedIn | RecoveryCode>(ask: () => Promise<T>) {
  const { owed, fresh } = recovery.value;
  rememberOwed(true);
  const answer = await ask().catch((failure) => {
    if (UNANSWERED.includes(failure.code)) recovery.set({ owed: true, fresh: null });
    else rememberOwed(owed || fresh !== null);
    throw failure;
  });
  const player = "player" in answer ? answer.player : connection.value.me?.player;
  if (player && answer.recovery_code) recovery.set({ fresh: { player, code: answer.recovery_code } });
  return answer;
}

function settle() {
  rememberOwed(false);
  recovery.set({ owed: false, fresh: null });
}

export function FreshCode({ name, code }: { name: string; code: string }) {
  const card = useRef<HTMLElement>(null);
  useEffect(() => card.current?.focus(), []);

  async function copyCode({ currentTarget }: { currentTarget: Element }) {
    toast(t((await copy(code, currentTarget)) ? "recovery.copied" : "recovery.not_copied"));
  }
  function download() {
    const lines = [t("recovery.title"), location.origin, name, code, t("recovery.file")];
    saveFile("dobleseis-recovery-code.txt", "text/plain;charset=utf-8", `${lines.join("\r\n\r\n")}\r\n`);
  }
  return <section class="call recovery" tabIndex={-1} aria-label={t("recovery.title")} ref={card}>
    <p>{t("recovery.save")}</p>
    <code translate={false}>{code}</code>
    <div class="call-actions">
      <button class="button icon" aria-label={t("recovery.copy")} title={t("recovery.copy")} onClick={copyCode}>
        <Icon name="copy" />
      </button>
      <button class="button icon" aria-label={t("recovery.download")} title={t("recovery.download")} onClick={download}>
        <Icon name="download" />
      </button>
      <button class="button primary" onClick={settle}>{t("recovery.saved")}</button>
    </div>
  </section>;
}

export function MissedCode() {
  const [asking, setAsking] = useState(false);
  return <>
    <Call text={t("recovery.missed")}>
      <button class="button quiet" onClick={settle}>{t("not_now")}</button>
      <button class="button primary" onClick={() => setAsking(true)}>{t("recovery.make")}</button>
    </Call>
    {asking && <NewCodeDialog onClose={() => setAsking(false)} />}
  </>;
}

/** A row of the account's screen. */
export function RecoveryEntry() {
  const [asking, setAsking] = useState(false);
  const { fresh } = useStore(recovery);
  return <>
    <button class="entry" onClick={() => setAsking(true)}>
      <Icon name="verified" />
      <span class="entry-text">{t("recovery.title")}<MadeAt key={fresh?.code} /></span>
    </button>
    {asking && <NewCodeDialog onClose={() => setAsking(false)} />}
  </>;
}

function MadeAt() {
  const status = useApi("GET /api/me/recovery-code", {}, { signed: true }).data;
  const date = status?.made_at && new Date(status.made_at).toLocaleDateString(languageTag(), { day: "numeric", month: "long", year: "numeric" });
  return <small class="muted">{status && (date ? t("recovery.made", { date }) : t("recovery.none"))}</small>;
}

function NewCodeDialog({ onClose }: { onClose(): void }) {
  const [password, setPassword] = useState("");
  const make = () => askWithCode(() => signedApi("POST /api/me/recovery-code", { body: { password } })).then(onClose);
  return <Dialog title={t("recovery.title")} onClose={onClose}>
    <p>{t("recovery.about")}</p>
    <Form action={t("recovery.make")} onSubmit={make}>
      <Field label={t("account.password")} type="password" required autocomplete="current-password" value={password} onChange={setPassword} />
    </Form>
  </Dialog>;
}
