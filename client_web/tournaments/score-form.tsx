/** A match's score as the organiser or a player types it. */

import type { RoundTable } from "../protocol";
import type { Children } from "../view";
import type { AtTable } from "./lookup";
import { t, tFor } from "../i18n/index";
import { Refusal } from "../net/refusal";
import { isShutOut } from "../rules/lisa";
import { traitsOf } from "../rules/traits";
import { Choice } from "../ui/choice";
import { Form, Switch } from "../ui/form";
import { useState } from "../view";
import { NumberRow } from "./fields";
import { scoreInWords, sideInWords } from "./words";

type Typed = { score: number[]; lisa: boolean | null };
type ScoreFormProps = { at: AtTable; action: string; byFoul?: boolean; onSave(result: Typed): Promise<unknown>; children?: Children };

const knownScore = (table: RoundTable) => table.score ?? (table.by_hand ? table.live_score : null) ?? [null, null];

/** If the table's score changes while this is open, it says so, and saves nothing until that is answered. */
export function ScoreForm({ at: { tournament, table }, action, byFoul = false, onSave, children }: ScoreFormProps) {
  const known = knownScore(table);
  const [seen, setSeen] = useState(known);
  const [score, setScore] = useState<readonly (number | null)[]>(known);
  const [marked, setMarked] = useState<boolean | null>(null);
  const [saving, setSaving] = useState(false);
  const overtaken = !saving && known[0] !== null && known.join() !== seen.join() && known.join() !== score.join();

  // Unless the question is answered the server decides, and this is what it will make of the score.
  const settled = table.status === "reported" || (table.score !== null && !table.absent.length && table.doubt !== "lisa");
  const traits = traitsOf(tournament.settings.rules);
  const scorers = [0, 1].filter((side) => score[side] !== 0);
  const shutOut = [0, 1].some((side) => isShutOut(traits, side, scorers));
  const lisa = marked ?? (settled && score.join() === known.join() ? table.lisa : shutOut || null);

  async function save() {
    if (overtaken) throw new Refusal({ code: "stale", details: { reason: "score_changed" } });
    setSaving(true);
    await onSave({ score: score.map(Number), lisa: marked }).finally(() => setSaving(false));
  }
  function takeTheirs() {
    setSeen(known);
    setScore(known);
    setMarked(null);
  }
  return <Form action={action} onSubmit={save}>
    {table.sides.map(
      (entrants, side) => <NumberRow
        label={sideInWords(tournament, entrants)}
        least={0}
        most={9999}
        autofocus={side === 0}
        value={score[side]}
        onChange={(points) => setScore(score.map((old, place) => (place === side ? points : old)))}
      />,
    )}
    {overtaken &&
      <div class="paper stack tour-notice">
        <p role="status">{t("tour.overtaken", { score: scoreInWords(known) })}</p>
        <div class="tour-answers">
          <button type="button" class="button quiet" onClick={() => setSeen(known)}>{t("tour.overtaken.keep")}</button>
          <button type="button" class="button primary" onClick={takeTheirs}>{t("tour.overtaken.take", { score: scoreInWords(known) })}</button>
        </div>
      </div>}
    {tournament.settings.lisa_counts_two && !byFoul
      ? <Choice
          label={t("tour.lisa.question")}
          titled
          required
          value={lisa}
          onChange={setMarked}
          options={[{ value: false, label: t("tour.lisa.no") }, { value: true, label: tFor(tournament.settings.rules.mode, "tour.lisa.yes") }]}
        />
      : traits.has_lisa && !byFoul && <Switch label={tFor(tournament.settings.rules.mode, "tour.table.lisa")} hint={t("tour.lisa.hint")} value={lisa ?? false} onChange={setMarked} />}
    {children}
  </Form>;
}
