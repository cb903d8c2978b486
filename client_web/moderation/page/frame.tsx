/** What surrounds both of the moderators' screens: the door, the sanction's form, and the offer to undo. */

import type { Refusal } from "../../net/refusal";
import type { Children } from "../../view";
import { recall } from "../../app/storage";
import { useStore } from "../../app/store";
import { t } from "../../i18n/index";
import { connection } from "../../net/connection";
import { Icon } from "../../ui/icon";
import { Notice } from "../../ui/notice";
import { Page } from "../../ui/page";
import { actionInWords, nameInWords } from "./names";
import { SanctionForm } from "./sanction-form";
import { isDenial, undo, work } from "./source";

/** Draws its children only for an account. The server decides who is a moderator. */
export function Door({ children }: { children: Children }) {
  useStore(connection);
  return recall("account") !== null && recall("token") !== null ? children : <Denied />;
}

function Denied() {
  return <Notice title={t("mod.denied")} text={t("mod.denied.text")}>
    <a class="button primary" href="/account">{t("home.account")}</a>
  </Notice>;
}

export function Frame({ title, failure, children }: { title: string; failure: Refusal | null; children: Children }) {
  const { target, done } = useStore(work);
  if (isDenial(failure)) return <Denied />;
  return <Page title={title} class="wide mod">
    {children}
    <div class="mod-done" role="status">{done.length > 0 && <Done done={done} />}</div>
    {target && <SanctionForm target={target} onClose={() => work.set({ target: null })} />}
  </Page>;
}

function Done({ done }: { done: typeof work.value.done }) {
  const [first] = done;
  return <div class="paper">
    <p><b>{actionInWords(first)}</b> <bdi class="clipped">{nameInWords(first)}</bdi></p>
    {first.undoable && <button class="button" onClick={() => undo(done)}>{t("mod.undo")}</button>}
    <button class="button icon quiet" aria-label={t("close")} onClick={() => work.set({ done: [] })}><Icon name="close" /></button>
  </div>;
}
