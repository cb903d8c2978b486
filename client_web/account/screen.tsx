/** `/account`: who the player is here, and their say over it. */

import type { ComponentType } from "../view";
import { bring } from "../app/lazy";
import { navigate } from "../app/router";
import { useStore } from "../app/store";
import { FaceEntry } from "../faces/picker";
import { t } from "../i18n/index";
import { Standing } from "../moderation/standing";
import { signedApi } from "../net/api";
import { become, connection, signOut } from "../net/connection";
import { explain } from "../net/refusal";
import { holdsMe, useTable } from "../net/table";
import { Action } from "../ui/action";
import { Avatar } from "../ui/avatar";
import { Dialog } from "../ui/dialog";
import { Field, Form } from "../ui/form";
import { Icon } from "../ui/icon";
import { Page } from "../ui/page";
import { saveFile } from "../ui/save-file";
import { toast } from "../ui/toast";
import { useState } from "../view";
import { Credentials } from "./credentials";
import { useGuestName } from "./name";
import { RecoveryEntry, askWithCode } from "./recovery";
import { recovery } from "./recovery-state";

bring({ styles: ["players/players.css"], strings: ["account"] });

const reporting = (action: () => Promise<void>) => () => action().catch((failure) => toast(explain(failure)));

export async function download() {
  const data = JSON.stringify(await signedApi("GET /api/me/data"), null, 2);
  saveFile("dobleseis.json", "application/json", data);
}

async function signOutHere() {
  await signOut();
  toast(t("error.signed_out"));
}

export function AccountScreen() {
  const { me } = useStore(connection);
  const [Open, setOpen] = useState<ComponentType<{ account: boolean; onClose(): void }> | null>(null);
  const opening = (component: typeof Open) => () => setOpen(() => component);
  if (!me) {
    return <Page title={t("home.account")}>
      <p>{t("account.optional")}</p>
      <Credentials key="credentials" />
    </Page>;
  }
  return <Page title={t("home.account")}>
    <a class="felt player-card" href={`/p/${me.player}`}>
      <Avatar name={me.name} player={me.player} />
      <span class="entry-text">
        <bdi class="display clipped">{me.name}</bdi>
        <small>{me.account ? t("account.profile") : `${t("profile.guest")} · ${t("account.profile")}`}</small>
      </span>
      <Icon name="next" />
    </a>
    <Standing />
    {!me.account && <Credentials key="credentials" />}
    <div class="entries">
      <FaceEntry />
      <a class="entry" href="/clubs"><Icon name="shield" /><span class="entry-text">{t("account.clubs")}</span></a>
      {me.account
        ? <Action icon="key" label={t("account.change_password")} onClick={opening(PasswordDialog)} />
        : <Action icon="edit" label={t("account.rename")} onClick={opening(RenameDialog)} />}
      {me.account && <RecoveryEntry />}
      {me.account && <a class="entry" href="/account/programs"><Icon name="bot" /><span class="entry-text">{t("account.programs")}</span></a>}
      <Action icon="download" label={t("account.download")} onClick={reporting(download)} />
      {me.account && <Action icon="leave" label={t("account.sign_out")} onClick={reporting(signOutHere)} />}
      <Action
        icon="close"
        perilous
        label={t(me.account ? "account.delete" : "account.forget")}
        onClick={opening(DeletionDialog)}
      />
    </div>
    {Open && <Open account={me.account} onClose={opening(null)} />}
  </Page>;
}

function RenameDialog({ onClose }: { onClose(): void }) {
  const name = useGuestName();
  return <Dialog title={t("account.rename")} onClose={onClose}>
    <Form action={t("save")} onSubmit={() => name.apply().then(onClose)}>{name.field}</Form>
  </Dialog>;
}

function PasswordDialog({ onClose }: { onClose(): void }) {
  const [password, setPassword] = useState("");
  const [next, setNext] = useState("");
  async function change() {
    await signedApi("PUT /api/me/password", { body: { password, new_password: next } });
    onClose();
    toast(t("account.password_changed"));
    // The change has ended the recovery code. If this fails, the player is offered another.
    recovery.set({ owed: true, fresh: null });
    await askWithCode(() => signedApi("POST /api/me/recovery-code", { body: { password: next } })).catch(() => {});
  }
  return <Dialog title={t("account.change_password")} onClose={onClose}>
    <Form action={t("save")} onSubmit={change}>
      <Field label={t("account.current_password")} type="password" required autocomplete="current-password" value={password} onChange={setPassword} />
      <Field label={t("account.new_password")} hint={t("account.password.hint")} type="password" required autocomplete="new-password" value={next} onChange={setNext} />
    </Form>
  </Dialog>;
}

export function DeletionDialog({ account, onClose }: { account: boolean; onClose(): void }) {
  const [password, setPassword] = useState("");
  const { snapshot } = useTable();
  async function erase() {
    await signedApi("DELETE /api/me", { body: { password } });
    become(null);
    navigate("/", { replace: true });
    toast(t("error.signed_out.deleted"));
  }
  return <Dialog title={t(account ? "account.delete" : "account.forget")} onClose={onClose}>
    <p>{t("account.delete.text")}</p>
    {holdsMe(snapshot) && <p>{t("free.text")}</p>}
    <Form action={t("account.delete.action")} danger onSubmit={erase}>
      {account &&
        <Field label={t("account.password")} type="password" required autocomplete="current-password" value={password} onChange={setPassword} />}
    </Form>
  </Dialog>;
}
