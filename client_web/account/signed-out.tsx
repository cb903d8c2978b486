/** For someone whose account was signed out from elsewhere, as a change of password does. */

import { useStore } from "../app/store";
import { t } from "../i18n/index";
import { connection, setSignedOut } from "../net/connection";
import { Call } from "../ui/call";

export function SignedOutCall({ path }: { path: string }) {
  const { signedOut: name } = useStore(connection);
  if (name === null || path === "/account" || path === "/ranked") return null;
  return <Call text={t("signed_out.text", { name })}>
    <button class="button quiet" onClick={() => setSignedOut(null)}>{t("not_now")}</button>
    <a class="button primary" href="/account">{t("signed_out.action")}</a>
  </Call>;
}
