/** Warning, renaming, muting, barring or banning, each with a reason and an end. */

import type { NewSanction, Offence, SanctionKind } from "../../protocol";
import type { Target } from "./source";
import { LONGEST_NAME } from "../../account/name";
import { t } from "../../i18n/index";
import { signedApi } from "../../net/api";
import { Choice } from "../../ui/choice";
import { Dialog } from "../../ui/dialog";
import { Field, Form, Select, TextArea } from "../../ui/form";
import { useKept } from "../../ui/kept";
import { useState } from "../../view";
import { LONGEST_TEXT } from "../words";
import { refresh, refunds, work } from "./source";

type End = keyof typeof ENDS;

const HOUR_MS = 3_600_000;
const ENDS = { hour: HOUR_MS, day: 24 * HOUR_MS, week: 7 * 24 * HOUR_MS, month: 30 * 24 * HOUR_MS, year: 365 * 24 * HOUR_MS, never: null };

const USUAL_END: Record<SanctionKind, End> = { warn: "month", rename: "month", mute: "day", bar: "month", ban: "week" };
const USUAL_KIND: Record<Offence, SanctionKind> = { abuse: "mute", name: "rename", cheating: "bar", other: "warn" };

const optionsOf = <Key extends string>(keyed: Record<Key, unknown>, stem: string) =>
  (Object.keys(keyed) as Key[]).map((value) => ({ value, label: t(`${stem}.${value}`) }));

export function SanctionForm({ target, onClose }: { target: Target; onClose(): void }) {
  const { about, id, reports = [] } = target;
  const [reason, setReason] = useState(target.reason ?? "other");
  const [kind, setKind] = useState(about === "player" ? USUAL_KIND[reason] : "rename");
  const [chosenEnd, setEnd] = useState<End | null>(null);
  const end = chosenEnd ?? USUAL_END[kind];
  const [note, setNote] = useKept(`moderation.note.${id}`, "");
  const [name, setName] = useKept(`moderation.name.${id}`, "");

  async function submit() {
    const body: NewSanction = { [about]: id, kind, reason, note: note.trim(), duration_ms: ENDS[end], reports };
    if (kind === "rename" && name.trim()) body.name = name.trim();
    const action = await signedApi("POST /api/moderation/actions", { body }).finally(refresh);
    setNote(undefined);
    setName(undefined);
    work.set({ target: null, done: [action] });
  }
  return <Dialog title={target.name} class="mod-form" onClose={onClose}>
    <Form docked action={t(`mod.do.${kind}`)} danger={kind === "ban"} onSubmit={submit}>
      {about === "player" &&
        <Choice look="pills" label={t("mod.form.kind")} value={kind} onChange={setKind} options={optionsOf(USUAL_END, "mod.do")} />}
      <p class="muted" role="status">{t(`mod.effect.${kind}`)} {refunds({ kind, reason }) && t("mod.effect.refund")}</p>
      <div class="mod-terms">
        <Select label={t("mod.form.reason")} value={reason} onChange={setReason} options={optionsOf(USUAL_KIND, "offence")} />
        <Select label={t("mod.form.end")} value={end} onChange={setEnd} options={optionsOf(ENDS, "mod.end")} />
      </div>
      {kind === "rename" &&
        <Field label={t("mod.form.name")} hint={t("mod.form.name.hint")} autocomplete="off" maxLength={LONGEST_NAME} value={name} onChange={setName} />}
      <TextArea label={t("mod.form.note")} hint={t("mod.form.note.hint")} rows={2} maxLength={LONGEST_TEXT} value={note} onChange={setNote} />
      {reports.length > 0 && <p class="muted">{t("mod.form.closes", { count: reports.length })}</p>}
    </Form>
  </Dialog>;
}
