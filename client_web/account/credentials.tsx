/** Becoming an account, signing in to one, or recovering one. */

import { bring } from "../app/lazy";
import { recall, remember } from "../app/storage";
import { useStore } from "../app/store";
import { t } from "../i18n/index";
import { placeToGiveUp } from "../lobby/entering";
import { api, signedApi } from "../net/api";
import { adopt, become, command, connection, identify } from "../net/connection";
import { withdraw } from "../net/latecomer";
import { lobby } from "../net/lobby";
import { leaveTable } from "../net/table";
import { Choice } from "../ui/choice";
import { Field, Form } from "../ui/form";
import { keep, useKept } from "../ui/kept";
import { toast } from "../ui/toast";
import { useState } from "../view";
import { LONGEST_NAME } from "./name";
import { askWithCode } from "./recovery";

bring({ strings: ["account"] });

type Door = "register" | "sign_in" | "recover";

function welcome(name: string) {
  for (const key of ["account.door", "account.username"]) keep(key, undefined);
  toast(t("account.welcome", { name }));
}

/** Only a passing failure stops the sign-in, which can then be tried again. */
const handClubsTo = (token: string) =>
  signedApi("POST /api/me/clubs/handover", { body: { account_token: token } }).catch((failure) => {
    if (["offline", "unavailable"].includes(failure.code)) throw failure;
  });

export function Credentials() {
  const { me, signedOut } = useStore(connection);
  const [door, setDoor] = useKept("account.door", (signedOut ? "sign_in" : "register") as Door);
  const [username, setUsername] = useKept("account.username", signedOut ?? "");
  const [password, setPassword] = useState("");
  const [code, setCode] = useState("");
  const body = { username, password };
  const registering = door === "register";
  const recovering = door === "recover";

  async function register() {
    await identify();
    const { player, name, token } = await askWithCode(() => signedApi("POST /api/accounts", { body }));
    adopt({ player, name, token, account: true });
    welcome(name);
  }
  async function signIn() {
    if (!(await placeToGiveUp())) return;
    const { name, token } = await (recovering
      ? askWithCode(() => api("POST /api/recoveries", { body: { username, recovery_code: code, new_password: password, even_if_banned: true } }))
      : api("POST /api/sessions", { body: { ...body, even_if_banned: true } }));
    // The guest's only token is about to be forgotten, so nobody is left waiting for them.
    if (recall("token") !== null) await handClubsTo(token);
    leaveTable();
    withdraw();
    if (lobby.value.party) await command({ type: "party.leave" }).catch(() => {});
    // A banned account gets no welcome to say so, only the screen of its ban.
    remember("account", name);
    become(token);
    await identify();
    welcome(name);
  }
  function turnTo(next: Door) {
    setPassword("");
    setDoor(next);
  }
  return <>
    {signedOut && <p class="panel">{t("signed_out.text", { name: signedOut })}</p>}
    <Choice
      label={t("home.account")}
      value={recovering ? "sign_in" : door}
      onChange={setDoor}
      options={(["register", "sign_in"] as const).map((value) => ({ value, label: t(`account.${value}.tab`) }))}
    />
    <Form key={door} subject={registering ? "" : username} action={t(`account.${door}`)} onSubmit={registering ? register : signIn}>
      <Field
        label={t("account.username")}
        required
        maxLength={LONGEST_NAME}
        autocomplete="username"
        value={username}
        onChange={setUsername}
      />
      {recovering &&
        <Field
          label={t("recovery.title")}
          hint={t("recovery.code.hint")}
          required
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          maxLength={60}
          value={code}
          onChange={setCode}
        />}
      <Field
        label={t(recovering ? "account.new_password" : "account.password")}
        hint={door === "sign_in" ? undefined : t("account.password.hint")}
        type="password"
        required
        autocomplete={door === "sign_in" ? "current-password" : "new-password"}
        value={password}
        onChange={setPassword}
      />
      {me && <p class="muted">{t(registering ? "account.register.history" : "account.sign_in.history")}</p>}
    </Form>
    {registering
      ? <a class="account-aside" href="/about">{t("settings.site")}</a>
      : <button class="account-aside" onClick={() => turnTo(recovering ? "sign_in" : "recover")}>
          {t(recovering ? "recovery.remembered" : "recovery.forgot")}
        </button>}
  </>;
}
