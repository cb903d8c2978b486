/** `/account/programs`: the account's tokens, and making it a program's for good. */

import type { ProgramToken } from "../protocol";
import { bring } from "../app/lazy";
import { useStore } from "../app/store";
import { languageTag, t } from "../i18n/index";
import { signedApi } from "../net/api";
import { connection } from "../net/connection";
import { explain } from "../net/refusal";
import { useApi } from "../net/use-api";
import { Action } from "../ui/action";
import { Copyable } from "../ui/copyable";
import { Dialog, confirm } from "../ui/dialog";
import { Field, Form, Switch } from "../ui/form";
import { Icon } from "../ui/icon";
import { Awaiting, Empty, Page } from "../ui/page";
import { toast } from "../ui/toast";
import { useState } from "../view";

bring({ strings: ["programs"] });

type Scope = ProgramToken["scopes"][number];
const SCOPES: Scope[] = ["play", "read", "write"];

export function ProgramsScreen() {
  const { me } = useStore(connection);
  return <Page title={t("programs.title")}>
    {me?.account
      ? <>
          <p>{t("programs.text")}</p>
          <Tokens key={me.player} />
          <Label />
        </>
      : <Empty text={t("programs.account_needed")}>
          <a class="button primary" href="/account">{t("home.account")}</a>
        </Empty>}
  </Page>;
}

function Tokens() {
  const answer = useApi("GET /api/me/tokens", {}, { signed: true });
  const [making, setMaking] = useState(false);
  if (!answer.data) return <Awaiting answer={answer} />;

  async function revoke({ id, name }: ProgramToken) {
    const question = { title: t("programs.revoke.named", { name }), text: t("programs.revoke.text"), action: t("programs.revoke"), danger: true };
    if (!(await confirm(question))) return;
    await signedApi("DELETE /api/me/tokens/{token_id}", { token_id: id }).catch((failure) => toast(explain(failure)));
    answer.reload();
  }
  function row(token: ProgramToken) {
    const scopes = SCOPES.filter((scope) => token.scopes.includes(scope)).map((scope) => t(`programs.scope.${scope}`));
    const made = new Date(token.made_at).toLocaleDateString(languageTag(), { dateStyle: "medium" });
    return <li class="entry" key={token.id}>
      <Icon name="key" />
      <span class="entry-text">
        <bdi class="clipped">{token.name}</bdi>
        <small class="muted">{scopes.join(", ")} · {made}</small>
      </span>
      <button class="button icon quiet" aria-label={t("programs.revoke.named", { name: token.name })} onClick={() => revoke(token)}>
        <Icon name="close" />
      </button>
    </li>;
  }
  const { tokens } = answer.data;
  return <>
    {tokens.length > 0 && <ul class="entries">{tokens.map(row)}</ul>}
    <button class="button primary" onClick={() => setMaking(true)}><Icon name="plus" />{t("programs.new")}</button>
    {making && <NewToken onTried={answer.reload} onClose={() => setMaking(false)} />}
  </>;
}

/** `onTried` comes after a failure too, since the token may have been made all the same. */
function NewToken({ onTried, onClose }: { onTried(): void; onClose(): void }) {
  const [name, setName] = useState("");
  const [allowed, setAllowed] = useState({ play: true, read: true, write: false });
  const [secret, setSecret] = useState<string | null>(null);
  const scopes = SCOPES.filter((scope) => allowed[scope]);
  const make = () => signedApi("POST /api/me/tokens", { body: { name, scopes } }).then(({ token }) => setSecret(token)).finally(onTried);
  return <Dialog title={t("programs.new")} onClose={onClose}>
    {secret
      ? <Copyable label={t("programs.once")} text={secret} />
      : <Form action={t("programs.make")} onSubmit={make}>
          <Field label={t("programs.name")} required maxLength={40} autocomplete="off" value={name} onChange={setName} />
          {SCOPES.map((scope) =>
            <Switch
              label={t(`programs.scope.${scope}`)}
              hint={t(`programs.scope.${scope}.hint`)}
              value={allowed[scope]}
              onChange={(on) => setAllowed({ ...allowed, [scope]: on })}
            />,
          )}
        </Form>}
  </Dialog>;
}

function Label() {
  const answer = useApi("GET /api/me", {}, { signed: true });
  const [asking, setAsking] = useState(false);
  const [password, setPassword] = useState("");
  if (!answer.data) return null;
  if (answer.data.program) return <p class="muted" role="status">{t("programs.is_one")}</p>;
  const become = () => signedApi("PUT /api/me/program", { body: { password } }).then(answer.reload);
  return <>
    <div class="entries"><Action icon="bot" label={t("programs.become")} onClick={() => setAsking(true)} /></div>
    {asking &&
      <Dialog title={t("programs.become")} onClose={() => setAsking(false)}>
        <Form action={t("programs.become.action")} danger onSubmit={become}>
          <p>{t("programs.become.text")}</p>
          <Field label={t("programs.password")} type="password" required autocomplete="current-password" value={password} onChange={setPassword} />
        </Form>
      </Dialog>}
  </>;
}
