/** Every setting of a tournament. Those that most organisers leave alone are folded away. */

import type { Catalogue, StandingsTieBreak } from "../protocol";
import type { Draft as RulesDraft } from "../rules/options";
import type { Draft, DraftProps } from "./draft";
import { bring } from "../app/lazy";
import { t, tFor } from "../i18n/index";
import { ClockChoice, RulesEditor } from "../rules/editor";
import { highestGoal, optionsOf, presetOf, valueOf } from "../rules/options";
import { Choice } from "../ui/choice";
import { Field, Select, Switch, TextArea } from "../ui/form";
import { DEFAULTS, applies } from "./draft";
import { Fold, MinutesRow, NumberRow, localTime } from "./fields";
import { FormatFields } from "./stages-form";
import { MINUTE_MS, dateInWords } from "./words";

type SettingOf<Value> = { [Name in keyof Draft]: Draft[Name] extends Value ? Name : never }[keyof Draft];

bring({ styles: ["tournaments/styles/tournament.css"], strings: ["desk"] });

const TIE_BREAKS = ["difference", "points", "ratio", "head_to_head", "opponents_wins"] as const;

type SettingsFieldsProps = { catalogue: Catalogue; draft: Draft; paired?: number; onChange(draft: Draft): void };

/** `paired` is how many stages have rounds, and hides what can no longer change. */
export function SettingsFields({ catalogue, draft, paired = 0, onChange }: SettingsFieldsProps) {
  // A number is null while its field is empty, and the form cannot be sent then.
  const set = (changes: { [Name in keyof Draft]?: Draft[Name] | null }) => onChange(withGoalsInReach(catalogue, { ...draft, ...changes } as Draft));
  const bound = <Name extends keyof Draft>(name: Name) => ({
    label: tFor(draft.rules.mode, `desk.setting.${name}`),
    value: draft[name],
    onChange: (value: Draft[Name] | null) => set({ [name]: value }),
  });
  const toggle = (name: SettingOf<boolean>, hint?: string) =>
    applies(draft, name) && <Switch {...bound(name)} hint={hint} />;
  const number = (name: SettingOf<number>, least: number, most: number, hint?: string) =>
    applies(draft, name) && <NumberRow {...bound(name)} {...{ least, most, hint }} />;
  const minutes = (name: "time_limit_ms" | "check_in_ms" | "break_ms" | "grace_ms", least: number) =>
    applies(draft, name) && <MinutesRow {...{ name, least }} optional={name === "time_limit_ms"} value={draft[name]} onChange={(ms) => set({ [name]: ms })} />;
  const goal = goalOf(catalogue, draft.rules);
  function setRules(rules: RulesDraft) {
    // Another game counts on another scale, and a stage's own goal keeps its proportion.
    const scale = rules.mode === draft.rules.mode ? 1 : goalOf(catalogue, rules) / goal;
    set({ rules, stages: draft.stages.map((stage) => ({ ...stage, goal: stage.goal && Math.ceil(stage.goal * scale) })) });
  }

  return <>
    <Field {...bound("name")} required maxLength={80} placeholder={t("desk.setting.name.example")} />
    {!paired &&
      <Choice
        {...bound("venue")}
        onChange={(venue) => set({ venue, automatic: venue === "online" })}
        options={(["online", "in_person"] as const).map((value) => ({ value, label: t(`tour.venue.${value}`) }))}
      />}
    <FormatFields {...{ draft, paired, set, goal }} />
    {!paired && <Goal catalogue={catalogue} rules={draft.rules} onChange={setRules} />}
    {!draft.plan && minutes("time_limit_ms", 1)}
    {!paired && <StartTime at={draft.starts_at} onChange={(at) => set({ starts_at: at })} />}
    {toggle("automatic")}
    {!paired && <Rules catalogue={catalogue} rules={draft.rules} onChange={setRules} />}
    <Fold title={t("desk.settings.more")}>
      <TextArea {...bound("description")} rows={3} maxLength={500} hint={t("desk.setting.description.hint")} />
      {toggle("listed", t("desk.setting.listed.hint"))} {toggle("late_entry")} {number("most_entrants", 2, DEFAULTS.most_entrants)}
      {!paired &&
        <Switch
          label={t("desk.setting.seeding")}
          hint={t("desk.setting.seeding.hint")}
          value={draft.seeding === "seeded"}
          onChange={(on) => set({ seeding: on ? "seeded" : "drawn" })}
        />}
      {toggle("cap", t("desk.setting.cap.hint"))} {catalogue.modes.find(({ mode }) => mode === draft.rules.mode)?.traits.has_lisa && toggle("lisa_counts_two")} {toggle("head_to_head_first")}
      <TieBreaks draft={draft} set={set} />
      <WalkoverScore draft={draft} set={set} goal={goal} />
      {!paired && minutes("check_in_ms", 0)} {minutes("break_ms", 0)} {minutes("grace_ms", 1)}
      {applies(draft, "turn_ms") &&
        <ClockChoice
          usual="default"
          required
          value={draft.turn_ms ?? "default"}
          onChange={(ms) => set({ turn_ms: ms === "default" ? null : ms })}
        />}
    </Fold>
  </>;
}

/** A template's longer final may be more than the game allows. */
function withGoalsInReach(catalogue: Catalogue, draft: Draft): Draft {
  const most = highestGoal(catalogue, draft.rules);
  return { ...draft, stages: draft.stages.map((stage) => ({ ...stage, goal: stage.goal && Math.min(stage.goal, most) })) };
}

type GoalProps = { catalogue: Catalogue; rules: RulesDraft; onChange(rules: RulesDraft): void };

const goalOption = (catalogue: Catalogue, { mode }: RulesDraft) => optionsOf(catalogue, mode).find(({ name }) => name === "goal");

/** While its field holds no goal that a game can have, the usual one of that game. */
function goalOf(catalogue: Catalogue, rules: RulesDraft) {
  const option = goalOption(catalogue, rules);
  const [typed, usual] = [rules, { mode: rules.mode }].map((each) => Number(option && valueOf(option, each)));
  return Number.isInteger(typed) && typed >= 1 && typed <= (option?.most ?? Infinity) ? typed : usual;
}

function Goal({ catalogue, rules, onChange }: GoalProps) {
  const option = goalOption(catalogue, rules);
  if (!option) return null;
  const goal = valueOf(option, rules);
  return <NumberRow
    label={t("desk.setting.goal")}
    least={option.least ?? 1}
    most={highestGoal(catalogue, rules)}
    value={typeof goal === "number" ? goal : null}
    onChange={(goal) => onChange({ ...rules, goal })}
  />;
}

/** One list for each that is chosen, and one more to add the next. */
function TieBreaks({ draft: { tie_breaks: chosen }, set }: Omit<DraftProps, "paired">) {
  function choose(place: number, name: StandingsTieBreak | "lot") {
    // One that is already further down changes places with this one.
    const later = chosen.slice(place + 1).map((other) => (other === name ? chosen[place] : other));
    set({ tie_breaks: [...chosen.slice(0, place), ...(name === "lot" ? [] : [name, ...later])] });
  }
  return <Fold title={t("desk.setting.tie_breaks")}>
    <p class="muted">{t("desk.setting.tie_breaks.hint")}</p>
    {[...chosen, "lot" as const].slice(0, TIE_BREAKS.length).map(
      (name, place) => <Select
        label={t("desk.setting.tie_break", { number: place + 1 })}
        value={name}
        options={[...TIE_BREAKS.filter((other) => !chosen.slice(0, place).includes(other)), "lot" as const].map((value) => ({ value, label: t(`desk.tie_break.${value}`) }))}
        onChange={(next) => choose(place, next)}
      />,
    )}
  </Fold>;
}

function WalkoverScore({ draft: { walkover_score: score }, set, goal }: Omit<DraftProps, "paired"> & { goal: number }) {
  return <>
    <Switch
      label={t("desk.setting.walkover_score")}
      hint={t("desk.setting.walkover_score.hint")}
      value={score !== null}
      onChange={(on) => set({ walkover_score: on ? [goal, 0] : null })}
    />
    {score?.map(
      (points, side) => <NumberRow
        label={t(side ? "desk.setting.walkover_score.lost" : "desk.setting.walkover_score.won")}
        least={0}
        most={side ? score[0] : 9999}
        value={points}
        onChange={(typed) => set({ walkover_score: (side ? [score[0], typed] : [typed, score[1]]) as [number, number] })}
      />,
    )}
  </>;
}

type RulesProps = { catalogue: Catalogue; rules: RulesDraft; onChange(rules: RulesDraft): void };

function Rules({ catalogue, rules, onChange }: RulesProps) {
  const offered = { ...catalogue, modes: catalogue.modes.filter(({ scoring }) => scoring) };
  const preset = presetOf(catalogue, rules);
  const note = new Set([t(`mode.${rules.mode}`), ...(preset ? [t(`preset.${preset}`)] : [])]);
  return <Fold title={t("desk.setting.rules")} note={[...note].join(" · ")}>
    <RulesEditor catalogue={offered} rules={rules} onChange={onChange} />
  </Fold>;
}

function StartTime({ at, onChange }: { at: number | null; onChange(at: number | null): void }) {
  const hour = 60 * MINUTE_MS;
  const soon = () => Math.ceil(Date.now() / hour + 0.5) * hour;
  return <>
    <Switch
      label={t("desk.setting.timed")}
      hint={at === null ? t("desk.setting.timed.hint") : undefined}
      value={at !== null}
      onChange={(on) => onChange(on ? soon() : null)}
    />
    {at !== null &&
      <Field
        label={t("desk.setting.starts_at")}
        hint={dateInWords(at)}
        type="datetime-local"
        required
        max="9999-12-31T23:59"
        defaultValue={localTime(at)}
        onChange={(text) => text && onChange(new Date(text).getTime())}
      />}
  </>;
}
