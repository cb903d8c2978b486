/** The format: one evening's in a few fields, or a template whose stages can then be edited. */

import type { StageTerms, TournamentFormat } from "../protocol";
import type { Draft, DraftProps } from "./draft";
import { t } from "../i18n/index";
import { useApi } from "../net/use-api";
import { Choice } from "../ui/choice";
import { Select, Switch } from "../ui/form";
import { Icon } from "../ui/icon";
import { Awaiting } from "../ui/page";
import { useState } from "../view";
import { newStage } from "./draft";
import { Fold, MinutesRow, NumberRow } from "./fields";
import { byStanding, isBracket } from "./lookup";
import { DAY_MS, stageInWords, termsInWords } from "./words";

/** In this order they take two lines of a phone, in every language. */
const EVENING_FORMATS = ["swiss", "individual", "knockout", "round_robin"] as const;
const MOST_STAGES = 3;
const MOST_GOING_ON = 256;
const USUAL_ADVANCE = 2;

/** With the settings that follow from them. */
function withStages({ draft, paired }: DraftProps, stages: StageTerms[]): Partial<Draft> {
  const sameStart = paired > 0 || isBracket(stages[0]) === isBracket(draft.stages[0]);
  return {
    stages,
    by_date: draft.by_date && !stages.some(byStanding),
    seeding: sameStart ? draft.seeding : isBracket(stages[0]) ? "seeded" : "drawn",
  };
}

/** `goal` is that of the rules. */
export function FormatFields({ goal, ...props }: DraftProps & { goal: number }) {
  const { draft, paired, set } = props;
  const choose = (format: TournamentFormat | "more") =>
    set(format === "more" ? { plan: "own" } : { ...withStages(props, [newStage(format)]), plan: null, by_date: false });
  const { format } = draft.stages[0];
  return <>
    {!paired &&
      <Choice
        label={t("desk.setting.format")}
        titled
        look="pills"
        value={draft.plan ? "more" : format}
        onChange={choose}
        options={[...EVENING_FORMATS.map((value) => ({ value, label: t(`tour.format.${value}`) })), { value: "more", label: t("desk.setting.format.more") }]}
      />}
    {!paired && (draft.plan ? <Templates {...props} goal={goal} /> : <p class="muted">{t(`tour.format.${format}.about`)}</p>)}
    {draft.plan ? <Stages {...props} goal={goal} /> : <OneEvening {...props} />}
    {(draft.plan || paired > 0) && <AddStage {...props} />}
    {draft.plan && <ByDate {...props} />}
  </>;
}

function Templates({ goal, ...props }: DraftProps & { goal: number }) {
  const answer = useApi("GET /api/tournament-templates", { goal });
  // The list stays while it is fetched again for another goal.
  const [templates, setTemplates] = useState(answer.data?.templates);
  if (answer.data && answer.data.templates !== templates) setTemplates(answer.data.templates);
  if (!templates) return <Awaiting answer={answer} />;
  function choose(plan: Draft["plan"]) {
    const chosen = templates?.find(({ template }) => template === plan);
    if (chosen) props.set({ ...withStages(props, chosen.stages), plan, by_date: chosen.by_date, round_every_ms: chosen.round_every_ms });
  }
  return <Choice
    label={t("desk.setting.template")}
    titled
    look="rows"
    value={props.draft.plan}
    onChange={choose}
    options={templates.map(({ template }) => ({ value: template, label: t(`desk.template.${template}`) }))}
  />;
}

type Terms = { [Name in keyof StageTerms]?: StageTerms[Name] | null };

/** The fields for the terms of one stage. */
function fieldsOf(stage: StageTerms, change: (terms: Terms) => void) {
  const toggle = (name: string, value: boolean, terms: (on: boolean) => Terms, hint?: string) =>
    <Switch label={t(`desk.setting.${name}`)} hint={hint} value={value} onChange={(on) => change(terms(on))} />;
  const robin = stage.format === "round_robin";
  return {
    rounds: byStanding(stage) && <NumberRow label={t("desk.setting.rounds")} least={1} most={20} value={stage.rounds} onChange={(rounds) => change({ rounds })} />,
    groups: robin && <NumberRow label={t("desk.setting.groups")} least={1} most={128} value={stage.groups} onChange={(groups) => change({ groups })} />,
    legs: robin && toggle("legs", stage.legs === 2, (on) => ({ legs: on ? 2 : 1 })),
    bestOf: toggle("best_of", stage.best_of === 3, (on) => ({ best_of: on ? 3 : 1 })),
    thirdPlace: stage.format === "knockout" && toggle("third_place", stage.third_place, (on) => ({ third_place: on })),
    secondFinal: stage.format === "double_elimination" && toggle("second_final", stage.second_final, (on) => ({ second_final: on }), t("desk.setting.second_final.hint")),
  };
}

const replaced = (stages: readonly StageTerms[], index: number, terms: Terms) =>
  stages.map((stage, other) => (other === index ? ({ ...stage, ...terms } as StageTerms) : stage));

/** Groups are followed by a knock-out if any go on. */
function OneEvening({ draft: { stages }, paired, set }: DraftProps) {
  const [first, second] = stages;
  function changeFirst(terms: Terms) {
    const advance = Number(terms.groups) > 1 ? first.advance || USUAL_ADVANCE : first.advance;
    const [changed] = replaced(stages, 0, { advance, ...terms });
    set({ stages: changed.advance === 0 ? [changed] : [changed, second ?? newStage("knockout")] });
  }
  const opening = fieldsOf(first, changeFirst);
  const last = stages.length - 1;
  const closing = fieldsOf(stages[last], (terms) => set({ stages: replaced(stages, last, terms) }));
  return <>
    {opening.rounds}
    {!paired && opening.groups}
    {first.format === "round_robin" &&
      paired < 2 &&
      <NumberRow label={t("desk.setting.advance")} hint={t("desk.setting.advance.hint")} least={0} most={16} value={first.advance} onChange={(advance) => changeFirst({ advance })} />}
    {isBracket(stages[last]) && paired <= last && <>{closing.bestOf}{closing.thirdPlace}</>}
  </>;
}

function Stages({ goal, ...props }: DraftProps & { goal: number }) {
  const { draft, paired, set } = props;
  const { stages } = draft;
  function fields(stage: StageTerms, index: number) {
    if (index < paired - 1) return <p class="muted">{t("desk.stage.over")}</p>;
    const change = (terms: Terms) => set(withStages(props, replaced(stages, index, terms)));
    const field = fieldsOf(stage, change);
    const free = index >= paired;
    const last = index === stages.length - 1;
    const formats: TournamentFormat[] =
      stages.length > 1 && stages[0].format === "individual"
        ? ["individual"]
        : EVENING_FORMATS.filter((format) => format !== "individual" || stages.length === 1);
    if (last && formats.length > 1) formats.push("double_elimination");
    const limit = stage.time_limit_ms ?? draft.time_limit_ms;
    return <>
      {free &&
        <Select
          label={t("desk.setting.format")}
          value={stage.format}
          options={formats.map((value) => ({ value, label: t(`tour.format.${value}`) }))}
          onChange={(format) => change({ ...newStage(format), advance: stage.advance, goal: stage.goal, time_limit_ms: stage.time_limit_ms })}
        />}
      {field.rounds}
      {free && <>{field.groups}{field.legs}{field.bestOf}{last && field.thirdPlace}{field.secondFinal}</>}
      {free && <NumberRow label={t("desk.setting.goal")} optional placeholder={`${goal}`} least={1} most={1000} value={stage.goal} onChange={(points) => change({ goal: points })} />}
      <MinutesRow name="time_limit_ms" least={1} optional value={limit || null} onChange={(ms) => change({ time_limit_ms: ms ?? 0 })} />
      {!last &&
        (free || !isBracket(stage)) &&
        <NumberRow
          label={t(stage.groups > 1 ? "desk.setting.advance" : "desk.setting.going_on")}
          hint={isBracket(stage) ? t("desk.setting.going_on.hint") : undefined}
          least={1}
          most={MOST_GOING_ON}
          value={stage.advance}
          onChange={(advance) => change({ advance })}
        />}
      {free && last && index > 0 &&
        <button type="button" class="button quiet" onClick={() => set(withStages(props, replaced(stages.slice(0, -1), index - 1, { advance: 0 })))}>
          {t("desk.stage.remove")}
        </button>}
    </>;
  }
  return <div class="stack tour-stages">
    {stages.map((stage, index) => <Fold key={index} title={stageInWords(index + 1, stage)} note={termsInWords(stage)}>{fields(stage, index)}</Fold>)}
  </div>;
}

function AddStage(props: DraftProps) {
  const { draft: { stages, plan }, paired, set } = props;
  const index = stages.length - 1;
  const last = stages[index];
  const closed = last.format === "double_elimination" || (isBracket(last) && paired > index);
  if (closed || stages.length >= MOST_STAGES) return null;
  const alone = last.format === "individual";
  const added = [...replaced(stages, index, { advance: alone ? 4 : USUAL_ADVANCE, third_place: false }), newStage(alone ? "individual" : "knockout")];
  return <button type="button" class="button quiet" onClick={() => set({ ...withStages(props, added), plan: plan ?? "own" })}>
    <Icon name="plus" />{t("desk.stage.add")}
  </button>;
}

function ByDate({ draft, paired, set }: DraftProps) {
  const every = draft.round_every_ms;
  return <>
    {!paired &&
      !draft.stages.some(byStanding) &&
      <Switch label={t("desk.setting.by_date")} hint={t("desk.setting.by_date.hint")} value={draft.by_date} onChange={(on) => set({ by_date: on })} />}
    {draft.by_date &&
      <NumberRow
        label={t("desk.setting.round_every_ms")}
        hint={t("desk.setting.round_every_ms.hint")}
        optional
        least={1}
        most={60}
        value={every && Math.round(every / DAY_MS)}
        onChange={(days) => set({ round_every_ms: days && days * DAY_MS })}
      />}
  </>;
}
