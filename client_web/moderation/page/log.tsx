/** Who did what, with the means to undo it. */

import type { ModerationLog, ModeratorAction } from "../../protocol";
import { t } from "../../i18n/index";
import { confirm } from "../../ui/dialog";
import { Awaiting, Empty, Pager } from "../../ui/page";
import { endInWords, momentInWords } from "../words";
import { NameLink, actionInWords, nameInWords } from "./names";
import { refunds, undo, usePages } from "./source";

const SANCTIONS = ["warn", "rename", "mute", "bar", "ban"];

export function Log() {
  const { answer, data, pager } = usePages("GET /api/moderation/log", {});
  const actions = (data as ModerationLog | null)?.actions;
  if (!actions) return <Awaiting answer={answer} />;
  if (!actions.length) return <Empty text={t("mod.log.none")} />;
  return <div class="stack mod-narrow"><Actions actions={actions} /><Pager {...pager} /></div>;
}

/** Asks first, since a list that others add to can move under the finger. */
async function askToUndo(action: ModeratorAction) {
  const title = `${actionInWords(action)}: ${nameInWords(action)}`;
  const text = t(action.kind === "close_report" ? "mod.undo.report" : refunds(action) ? "mod.undo.bar" : "mod.undo.sanction");
  if (await confirm({ title, text, action: t("mod.undo") })) await undo([action]);
}

export const Actions = ({ actions }: { actions: readonly ModeratorAction[] }) =>
  <ol class="entries">{actions.map((action) => <Line key={action.action} action={action} />)}</ol>;

function Line({ action }: { action: ModeratorAction }) {
  const { at, kind, moderator, new_name: newName, reason, note, until, undone_at: undoneAt } = action;
  const terms = [reason && t(`offence.${reason}`), SANCTIONS.includes(kind) && endInWords(until)].filter(Boolean);
  const words = actionInWords(action);
  const by = moderator ? t("mod.by", { name: nameInWords(moderator) }) : t("mod.by.operator");
  return <li class="mod-part mod-line">
    <p class="mod-heading"><b>{words}</b>{undoneAt !== null && <span class="chip">{t("mod.undone")}</span>}</p>
    <p><NameLink of={action} />{newName && <> → <bdi>{newName}</bdi></>}</p>
    {terms.length > 0 && <small>{terms.join(" · ")}</small>}
    {note && <blockquote><bdi>{note}</bdi></blockquote>}
    <div class="mod-signature">
      <small class="muted">{momentInWords(at)} · <bdi>{by}</bdi></small>
      {action.undoable &&
        <button class="button quiet" aria-label={`${t("mod.undo")}: ${words}, ${nameInWords(action)}`} onClick={() => askToUndo(action)}>
          {t("mod.undo")}
        </button>}
    </div>
  </li>;
}
