/** Reporting a player, a club or a tournament: a tap on the reason sends it. Then, the offer to block. */

import type { Offence } from "../protocol";
import type { Subject } from "./state";
import { blockNow, useBlocked } from "../friends/lists";
import { t } from "../i18n/index";
import { signedApi } from "../net/api";
import { identify } from "../net/connection";
import { explain } from "../net/refusal";
import { Dialog } from "../ui/dialog";
import { TextArea } from "../ui/form";
import { Icon } from "../ui/icon";
import { useKept } from "../ui/kept";
import { useEffect, useRef, useState } from "../view";
import { closeReport, reporting } from "./state";
import { LONGEST_TEXT } from "./words";

const REASONS: Record<Subject["kind"], Offence[]> = {
  player: ["abuse", "name", "cheating", "other"],
  club: ["name", "abuse", "other"],
  tournament: ["name", "abuse", "cheating", "other"],
};
const ICONS = { abuse: "chat", name: "edit", cheating: "tile", other: "warning" } as const;

export function ReportDialog({ subject, sent }: { subject: Subject; sent: boolean }) {
  const title = sent ? t("report.sent") : t("report.title", { name: subject.name });
  const Step = sent ? Thanks : Reasons;
  return <Dialog title={title} class="report" onClose={closeReport}>
    <Step subject={subject} />
  </Dialog>;
}

function Reasons({ subject }: { subject: Subject }) {
  const { kind, id, table, said } = subject;
  const [text, setText] = useKept(`report.${id}`, "");
  const [{ busy, failure }, setProgress] = useState<{ busy?: boolean; failure?: unknown }>({});

  async function file(reason: Offence) {
    if (busy) return;
    setProgress({ busy: true });
    try {
      await identify();
      await signedApi("POST /api/reports", { body: { [kind]: id, reason, text: text.trim(), table, said } });
    } catch (failure) {
      return setProgress({ failure });
    }
    setText(undefined);
    if (reporting.value.subject?.id === id) reporting.set({ sent: true });
  }
  return <div class="stack">
    <TextArea label={t("report.text")} rows={2} maxLength={LONGEST_TEXT} value={text} onChange={setText} />
    <p id="report-why"><b>{t("report.why")}</b></p>
    {Boolean(failure) && <p class="report-refusal" role="alert">{explain(failure)}</p>}
    <div class="entries" role="group" aria-labelledby="report-why">
      {REASONS[kind].map(
        (reason) => <button class="entry" aria-disabled={Boolean(busy)} onClick={() => file(reason)}>
          <Icon name={ICONS[reason]} /><span class="entry-text">{t(`offence.${reason}`)}</span><Icon name="send" />
        </button>,
      )}
    </div>
    <small class="muted">{t(table ? "report.private.table" : "report.private")}</small>
  </div>;
}

function Thanks({ subject: { kind, id, name } }: { subject: Subject }) {
  const blocked = useBlocked().data?.players.some(({ player }) => player === id);
  const offered = kind === "player" && !blocked;
  const done = useRef<HTMLButtonElement>(null);
  // The reason that had the focus has gone.
  useEffect(() => done.current?.focus(), []);
  const block = () => {
    closeReport();
    void blockNow({ player: id, name });
  };
  return <>
    <div class="stack">
      <p role="status">{t("report.thanks")}</p>
      {offered && <p><b>{t("report.block", { name })}</b> <span class="muted">{t("friends.block.text")}</span></p>}
    </div>
    <div class="dialog-actions">
      <button class="button" ref={done} onClick={closeReport}>{t("report.done")}</button>
      {offered && <button class="button danger" onClick={block}>{t("friends.block")}</button>}
    </div>
  </>;
}
