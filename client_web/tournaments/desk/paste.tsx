/** Entrants typed or pasted as a list, and how that list reads before anyone is entered. */

import type { ListPreview, PreviewColumn } from "../../protocol";
import type { Named, Roster, Tie } from "./club-person";
import type { DialogProps } from "./desk";
import type { Row } from "./paste-preview";
import { t } from "../../i18n/index";
import { report } from "../../lobby/entering";
import { signedApi } from "../../net/api";
import { Dialog } from "../../ui/dialog";
import { Form, TextArea } from "../../ui/form";
import { useKept } from "../../ui/kept";
import { toast } from "../../ui/toast";
import { useRef, useState } from "../../view";
import { byPairs } from "../lookup";
import { change } from "../source";
import { entrantsInWords } from "../words";
import { NameFields, useRoster } from "./club-person";
import { Columns, Rows } from "./paste-preview";

/** What the organiser has said about the text. Rows are known by their index in the preview. */
interface Answers {
  columns?: PreviewColumn["use"][];
  edits: Record<number, string[]>;
  /** Which of the club's people each name of an edited row is. */
  people: Record<number, string[] | undefined>;
}

type Read = { preview: ListPreview; answers: Answers };

export function PasteDialog({ tournament, onClose }: DialogProps) {
  const [text, setText] = useKept(`tournament.list.${tournament.tournament}`, "");
  const [read, setRead] = useState<Read | null>(null);
  const [ticks, setTicks] = useState<Record<number, boolean>>({});
  const [editing, setEditing] = useState<number | null>(null);
  const latest = useRef<Answers | null>(null);
  const inPairs = byPairs(tournament);
  const kind = inPairs ? "pairs" : "players";
  const roster = useRoster(tournament);
  const rows: Row[] = (read?.preview.rows ?? []).map((row, index) => ({
    ...row,
    index,
    edited: index in (read?.answers.edits ?? {}),
    ticked: row.enterable && (ticks[index] ?? row.accepted),
    ties: [],
  }));
  const chosen = rows.filter(({ ticked }) => ticked);
  roster
    ?.tie(chosen.map(({ names, index }) => ({ names, chosen: read?.answers.people[index] })))
    .forEach((ties, place) => (chosen[place].ties = ties));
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
    const body = { entrants: chosen.map(({ names }) => names), roster: chosen.map(({ ties }) => ties.map(({ person }) => person)) };
    await change(tournament, "POST /entrants/list", { body });
    setText(undefined);
    toast(t("desk.list.added", { entrants: count }));
    onClose();
  }
  async function edit({ answers }: Read, index: number, typed: Named[]) {
    const people = roster ? typed.map(({ name, person }) => person ?? roster.suggest(name)) : undefined;
    const edits = { ...answers.edits, [index]: typed.map(({ name }) => name) };
    await ask({ ...answers, edits, people: { ...answers.people, [index]: people } });
    setTicks({ ...ticks, [index]: true });
    setEditing(null);
  }

  const skipped = rows.length - chosen.length;
  const action = !read ? t("desk.list.preview") : chosen.length ? t("desk.list.add", { entrants: count }) : t("desk.list.edit");
  return <>
    <Dialog title={t("desk.add")} onClose={onClose}>
      <Form action={action} docked onSubmit={read ? add : () => ask({ edits: {}, people: {} })}>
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
    {read &&
      editing !== null &&
      <RowDialog row={rows[editing]} roster={roster} inPairs={inPairs} onSave={(typed) => edit(read, editing, typed)} onClose={() => setEditing(null)} />}
  </>;
}

interface RowDialogProps {
  row: Row;
  roster: Roster | null;
  inPairs: boolean;
  onSave(people: Named[]): Promise<unknown>;
  onClose(): void;
}

function RowDialog({ row, roster, inPairs, onSave, onClose }: RowDialogProps) {
  const [people, setPeople] = useState<Named[]>(
    (inPairs ? [0, 1] : [0]).map((place) => {
      const tie = row.ties[place] as Tie | undefined;
      // A suggestion follows the name as it is retyped. A choice, or a doubt, does not.
      return { name: row.names[place] ?? "", person: row.edited || tie?.inDoubt ? tie?.person : undefined };
    }),
  );
  return <Dialog title={t("desk.list.line", { line: row.line })} onClose={onClose}>
    <Form action={t("save")} onSubmit={() => onSave(people.filter(({ name }) => name.trim()))}>
      <p class="muted paste-source"><bdi>{row.text}</bdi></p>
      <NameFields roster={roster} people={people} onChange={setPeople} />
    </Form>
  </Dialog>;
}
