/** Entrants typed or pasted as a list, and how that list reads before anyone is entered. */

import type { ListPreview, PreviewColumn } from "../../protocol";
import type { DialogProps } from "./desk";
import { LONGEST_NAME } from "../../account/name";
import { t } from "../../i18n/index";
import { report } from "../../lobby/entering";
import { signedApi } from "../../net/api";
import { Dialog } from "../../ui/dialog";
import { Field, Form, TextArea } from "../../ui/form";
import { useKept } from "../../ui/kept";
import { toast } from "../../ui/toast";
import { useRef, useState } from "../../view";
import { byPairs } from "../lookup";
import { change } from "../source";
import { entrantsInWords } from "../words";
import { Columns, Rows } from "./paste-preview";

/** What the organiser has said about the text. Rows are known by their index in the preview. */
interface Answers {
  columns?: PreviewColumn["use"][];
  edits: Record<number, string[]>;
}

export function PasteDialog({ tournament, onClose }: DialogProps) {
  const [text, setText] = useKept(`tournament.list.${tournament.tournament}`, "");
  const [read, setRead] = useState<{ preview: ListPreview; answers: Answers } | null>(null);
  const [ticks, setTicks] = useState<Record<number, boolean>>({});
  const [editing, setEditing] = useState<number | null>(null);
  const latest = useRef<Answers | null>(null);
  const inPairs = byPairs(tournament);
  const kind = inPairs ? "pairs" : "players";
  const rows = (read?.preview.rows ?? []).map((row, index) => ({
    ...row,
    index,
    edited: index in (read?.answers.edits ?? {}),
    ticked: row.enterable && (ticks[index] ?? row.accepted),
  }));
  const chosen = rows.filter(({ ticked }) => ticked);
  const count = entrantsInWords(tournament.settings.format, chosen.length);

  async function ask(answers: Answers) {
    latest.current = answers;
    const edits = Object.entries(answers.edits).map(([row, names]) => ({ row: Number(row), names }));
    const body = { text, columns: answers.columns, edits };
    const preview = await signedApi("POST /api/tournaments/{tournament}/entrants/preview", { tournament: tournament.tournament, body });
    if (latest.current === answers) setRead({ preview, answers });
  }
  function backToText() {
    latest.current = null;
    setRead(null);
    setTicks({});
  }
  async function add() {
    if (!chosen.length) return backToText();
    await change(tournament, "POST /entrants/list", { body: { entrants: chosen.map(({ names }) => names) } });
    setText(undefined);
    toast(t("desk.list.added", { entrants: count }));
    onClose();
  }
  async function edit(index: number, names: string[]) {
    await ask({ ...read?.answers, edits: { ...read?.answers.edits, [index]: names } });
    setTicks({ ...ticks, [index]: true });
    setEditing(null);
  }

  const skipped = rows.length - chosen.length;
  const action = !read ? t("desk.list.preview") : chosen.length ? t("desk.list.add", { entrants: count }) : t("desk.list.edit");
  return <>
    <Dialog title={t("desk.add")} onClose={onClose}>
      <Form action={action} docked onSubmit={read ? add : () => ask({ edits: {} })}>
        {read
          ? <>
              <div class="tour-line">
                <p class="entry-text" role="status">
                  {skipped ? t("desk.list.skipped", { count: skipped }) : t(rows.length ? "desk.list.clean" : "desk.list.empty")}
                </p>
                <button type="button" class="button" onClick={backToText}>{t("desk.list.edit")}</button>
              </div>
              <Columns preview={read.preview} inPairs={inPairs} onChange={(columns) => ask({ ...read.answers, columns }).catch(report)} />
              <Rows rows={rows} onTick={(index, on) => setTicks({ ...ticks, [index]: on })} onEdit={setEditing} />
            </>
          : <TextArea
              label={t(`desk.list.${kind}`)}
              hint={t("desk.list.hint")}
              placeholder={t(`desk.list.${kind}.example`)}
              required
              autofocus
              rows={8}
              spellcheck={false}
              value={text}
              onChange={setText}
            />}
      </Form>
    </Dialog>
    {editing !== null &&
      <RowDialog row={rows[editing]} inPairs={inPairs} onSave={(names) => edit(editing, names)} onClose={() => setEditing(null)} />}
  </>;
}

interface RowDialogProps {
  row: ListPreview["rows"][number];
  inPairs: boolean;
  onSave(names: string[]): Promise<unknown>;
  onClose(): void;
}

function RowDialog({ row, inPairs, onSave, onClose }: RowDialogProps) {
  const [names, setNames] = useState((inPairs ? [0, 1] : [0]).map((place) => row.names[place] ?? ""));
  return <Dialog title={t("desk.list.line", { line: row.line })} onClose={onClose}>
    <Form action={t("save")} onSubmit={() => onSave(names.filter((name) => name.trim()))}>
      <p class="muted paste-source"><bdi>{row.text}</bdi></p>
      {names.map(
        (name, place) => <Field
          label={t(place ? "desk.rename.second" : "desk.rename.first")}
          required={!place}
          maxLength={LONGEST_NAME}
          value={name}
          onChange={(typed) => setNames(names.map((old, other) => (other === place ? typed : old)))}
        />,
      )}
    </Form>
  </Dialog>;
}
