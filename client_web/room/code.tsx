/** `/code`: a code that someone read out, for a table or for a party. */

import { bring } from "../app/lazy";
import { navigate } from "../app/router";
import { t } from "../i18n/index";
import { api } from "../net/api";
import { Refusal } from "../net/refusal";
import { Field, Form } from "../ui/form";
import { keep, useKept } from "../ui/kept";
import { Page } from "../ui/page";

bring({ styles: ["room/room.css"], strings: ["lobby"] });

/** Forgives case, spaces, hyphens, and a whole link. */
export function codeIn(typed: string) {
  const bare = /\/(?:j|party)\/(\w+)/i.exec(typed)?.[1] ?? typed;
  return bare.replace(/[^a-z\d]/gi, "").toUpperCase();
}

export function CodeScreen() {
  const [typed, setTyped] = useKept("code", "");

  async function find() {
    const code = codeIn(typed);
    if (!code) throw new Refusal({ code: "not_found" });
    try {
      await api("GET /api/invites/{invite}", { invite: code });
      navigate(`/j/${code}`, { replace: true });
    } catch (failure) {
      if (!(failure instanceof Refusal && failure.code === "not_found")) throw failure;
      await api("GET /api/parties/{code}", { code });
      navigate(`/party/${code}`, { replace: true });
    }
    keep("code", undefined);
  }
  return <Page title={t("code.title")} class="code-page">
    <Form action={t("code.action")} onSubmit={find}>
      <Field
        label={t("code.label")}
        hint={t("code.hint")}
        placeholder="ABC234"
        required
        autocapitalize="characters"
        autocomplete="off"
        value={typed}
        onChange={setTyped}
      />
    </Form>
  </Page>;
}
