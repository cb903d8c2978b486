/** The questions that a pasted list raises: which columns hold names, and which rows to take. */

import type { ListPreview, PreviewColumn, PreviewRow } from "../../protocol";
import type { Tie } from "./club-person";
import { bring } from "../../app/lazy";
import { t } from "../../i18n/index";
import { Select } from "../../ui/form";
import { Icon } from "../../ui/icon";
import { useState } from "../../view";

bring({ styles: ["tournaments/styles/paste.css"] });

type Use = PreviewColumn["use"];

export type Row = PreviewRow & { index: number; edited: boolean; ticked: boolean; ties: Tie[] };

export function Columns({ preview, inPairs, onChange }: { preview: ListPreview; inPairs: boolean; onChange(uses: Use[]): void }) {
  // Once it has asked, it stays open while the organiser answers.
  const [asking] = useState(preview.columns_in_doubt);
  const [chosen, setChosen] = useState(preview.columns.map(({ use }) => use));
  const columns = preview.columns.map((column, index) => ({ ...column, use: chosen[index] }));
  if (!columns.length) return null;
  const titleOf = (column: (typeof columns)[number]) => column.heading || t("desk.list.column", { number: columns.indexOf(column) + 1 });
  const filled = columns.filter(({ examples }) => examples.length);
  const unused = filled.filter(({ use }) => use === "unused").map(titleOf).join(", ");
  const uses: Use[] = inPairs ? ["first", "second", "unused"] : ["first", "unused"];
  const options = uses.map((value) => ({ value, label: t(`desk.list.use.${inPairs || value === "unused" ? value : "name"}`) }));
  function choose(answer: Use[]) {
    setChosen(answer);
    onChange(answer);
  }
  return <details class={`paste-columns ${asking ? "paste-asking" : ""}`} open={asking}>
    <summary>
      {asking ? t("desk.list.columns.ask") : unused ? t("desk.list.columns.unused", { columns: unused }) : t("desk.list.columns")}
    </summary>
    {filled.map(
      (column) => <div class="paste-column">
        <Select
          label={titleOf(column)}
          value={column.use}
          options={options}
          onChange={(use) => choose(columns.map((other) => (other === column ? use : other.use)))}
        />
        <small class="muted clipped"><bdi>{column.examples.join(", ")}</bdi></small>
      </div>,
    )}
  </details>;
}

interface RowActs {
  onTick(index: number, on: boolean): void;
  onEdit(index: number): void;
}

/** What needs a look comes first, since a long list hides its end. An edited row stays in sight. */
export function Rows({ rows, ...acts }: RowActs & { rows: Row[] }) {
  const [marked] = useState(() => new Set<number>());
  for (const { index, problem, edited, ties } of rows) {
    if (problem || ties.some(({ inDoubt }) => inDoubt)) marked.add(index);
    else if (!edited) marked.delete(index);
  }
  const list = (some: Row[]) => <ul class="entries">{some.map((row) => <Line key={row.index} row={row} {...acts} />)}</ul>;
  const [doubtful, clear] = [true, false].map((wanted) => rows.filter(({ index }) => marked.has(index) === wanted));
  return <>
    {doubtful.length > 0 && <><h3 class="paste-group">{t("desk.list.doubtful", { count: doubtful.length })}</h3>{list(doubtful)}</>}
    {doubtful.length > 0 && clear.length > 0 && <h3 class="paste-group">{t("desk.list.clear", { count: clear.length })}</h3>}
    {clear.length > 0 && list(clear)}
  </>;
}

function Line({ row, onTick, onEdit }: RowActs & { row: Row }) {
  const { index, line, text, names, problem, enterable, edited, ticked } = row;
  const named = ticked || (edited && names.length > 0) || !problem;
  return <li class={`paste-row ${ticked ? "" : "paste-out"}`}>
    <label>
      <input type="checkbox" checked={ticked} disabled={!enterable} onChange={(event) => onTick(index, event.currentTarget.checked)} />
      <span class="entry-text">
        {named && <span>{names.map((name) => <bdi class="chip">{name}</bdi>)}</span>}
        {problem && !edited && <bdi class={`paste-source ${named ? "muted" : ""}`}>{text}</bdi>}
        {problem && <small class="paste-problem">{t(`desk.list.problem.${problem}`)}</small>}
        <Ties ties={row.ties} />
      </span>
    </label>
    <button type="button" class="button icon quiet" aria-label={t("desk.list.edit_line", { line })} onClick={() => onEdit(index)}>
      <Icon name="edit" />
    </button>
  </li>;
}

function Ties({ ties }: { ties: Tie[] }) {
  const known = ties.flatMap(({ known }) => known?.name ?? []).join(", ");
  const unknown = ties.flatMap(({ name, known, inDoubt }) => (known || inDoubt ? [] : name)).join(", ");
  return <>
    {ties.map(({ name, inDoubt }) => inDoubt && <small class="paste-problem">{t("desk.person.which", { name })}</small>)}
    {known && <small class="muted">{t("desk.person.known", { names: known })}</small>}
    {unknown && <small class="muted">{t("desk.person.unknown", { names: unknown })}</small>}
  </>;
}
