/** Entrants typed or pasted as a list, and how that list reads before anyone is entered. */

import type { ListPreview } from "../../protocol";
import type { DialogProps } from "./desk";
import { t } from "../../i18n/index";
import { signedApi } from "../../net/api";
import { Dialog } from "../../ui/dialog";
import { Form, TextArea } from "../../ui/form";
import { Icon } from "../../ui/icon";
import { useKept } from "../../ui/kept";
import { toast } from "../../ui/toast";
import { useState } from "../../view";
import { byPairs } from "../lookup";
import { change } from "../source";
import { entrantsInWords } from "../words";

export function PasteDialog({ tournament, onClose }: DialogProps) {
  const [text, setText] = useKept(`tournament.list.${tournament.tournament}`, "");
  const [preview, setPreview] = useState<ListPreview | null>(null);
  const kind = byPairs(tournament) ? "pairs" : "players";
  const count = entrantsInWords(tournament.settings.format, preview?.entrants.length ?? 0);

  async function read() {
    setPreview(await signedApi("POST /api/tournaments/{tournament}/entrants/preview", { tournament: tournament.tournament, body: { text } }));
  }
  async function add() {
    if (!preview?.entrants.length) return setPreview(null);
    await change(tournament, "POST /entrants/list", { body: { entrants: preview.entrants } });
    setText(undefined);
    toast(t("desk.list.added", { entrants: count }));
    onClose();
  }
  const action = !preview ? t("desk.list.preview") : preview.entrants.length ? t("desk.list.add", { entrants: count }) : t("desk.list.edit");
  return <Dialog title={t("desk.add")} onClose={onClose}>
    <Form action={action} docked onSubmit={preview ? add : read}>
      {preview
        ? <Preview preview={preview} onEdit={() => setPreview(null)} />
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
  </Dialog>;
}

function Preview({ preview: { rows }, onEdit }: { preview: ListPreview; onEdit(): void }) {
  const skipped = rows.filter(({ accepted }) => !accepted).length;
  // What needs a look comes first, since a long list hides its end.
  const ordered = [...rows.filter(({ problem }) => problem), ...rows.filter(({ problem }) => !problem)];
  return <>
    <div class="tour-line">
      <p class="entry-text" role="status">{skipped ? t("desk.list.skipped", { count: skipped }) : t(rows.length ? "desk.list.clean" : "desk.list.empty")}</p>
      <button type="button" class="button" onClick={onEdit}>{t("desk.list.edit")}</button>
    </div>
    <ul class="entries desk-preview">
      {ordered.map(
        ({ line, text, names, accepted, problem }) => <li class={`entry ${accepted ? "" : "perilous"}`}>
          <Icon name={!accepted ? "close" : problem ? "warning" : "check"} />
          <span class="entry-text">
            <span>{accepted ? names.map((name) => <bdi class="chip">{name}</bdi>) : <bdi>{text}</bdi>}</span>
            {problem && <small class="muted">{t("desk.list.line", { line })} {t(`desk.list.problem.${problem}`)}</small>}
          </span>
        </li>,
      )}
    </ul>
  </>;
}
