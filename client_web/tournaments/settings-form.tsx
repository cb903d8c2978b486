/** Every setting of a tournament. Those that most organisers leave alone are folded away. */

import type { Catalogue, TournamentSettings } from "../protocol";
import type { Draft as RulesDraft } from "../rules/options";
import { bring } from "../app/lazy";
import { t } from "../i18n/index";
import { ClockChoice, RulesEditor } from "../rules/editor";
import { optionsOf, presetOf, valueOf } from "../rules/options";
import { Choice } from "../ui/choice";
import { Field, Switch, TextArea } from "../ui/form";
import { Fold, NumberRow } from "./fields";
import { MINUTE_MS, dateInWords } from "./words";

export type Draft = Omit<TournamentSettings, "rules" | "stages" | "tie_breaks" | "walkover_score" | "by_date" | "round_every_ms"> & { rules: RulesDraft };
type SettingOf<Value> = { [Name in keyof Draft]: Draft[Name] extends Value ? Name : never }[keyof Draft];

bring({ styles: ["tournaments/styles/tournament.css"], strings: ["desk"] });

const MODES = ["dominicano", "duplas"];
const FORMATS = ["swiss", "individual", "round_robin", "knockout"] as const;
const MOST_MINUTES = 1440;

export const DEFAULTS: Omit<Draft, "rules"> = {
  name: "",
  description: "",
  format: "swiss",
  venue: "online",
  listed: false,
  rounds: 5,
  seeding: "drawn",
  groups: 1,
  advance: 0,
  best_of: 1,
  third_place: false,
  starts_at: null,
  automatic: true,
  check_in_ms: 30 * MINUTE_MS,
  break_ms: 2 * MINUTE_MS,
  time_limit_ms: 40 * MINUTE_MS,
  grace_ms: 3 * MINUTE_MS,
  turn_ms: null,
  late_entry: true,
  most_entrants: 512,
  cap: false,
  lisa_counts_two: false,
  head_to_head_first: false,
};

/** Whether a setting means anything, given the others. */
export function applies({ format, venue, advance, starts_at: startsAt, automatic }: Draft, name: string) {
  const swiss = format === "swiss" || format === "individual";
  const robin = format === "round_robin";
  const bracket = format === "knockout" || (robin && advance > 0);
  const conditions: Record<string, boolean> = {
    rounds: swiss,
    late_entry: swiss,
    groups: robin,
    advance: robin,
    head_to_head_first: robin,
    best_of: bracket,
    third_place: bracket,
    automatic: startsAt !== null,
    check_in_ms: startsAt !== null,
    break_ms: startsAt !== null && automatic,
    grace_ms: venue === "online",
    turn_ms: venue === "online",
  };
  return conditions[name] ?? true;
}

/** A time as a `datetime-local` field holds it. */
const localTime = (at: number) =>
  new Date(at - new Date(at).getTimezoneOffset() * MINUTE_MS).toISOString().slice(0, 16);

type SettingsFieldsProps = { catalogue: Catalogue; draft: Draft; paired?: boolean; onChange(draft: Draft): void };

/** `paired` hides what can no longer change. */
export function SettingsFields({ catalogue, draft, paired = false, onChange }: SettingsFieldsProps) {
  // A number is null while its field is empty, and the form cannot be sent then.
  const set = (changes: { [Name in keyof Draft]?: Draft[Name] | null }) => onChange({ ...draft, ...changes } as Draft);
  const bound = <Name extends keyof Draft>(name: Name) => ({
    label: t(`desk.setting.${name}`),
    value: draft[name],
    onChange: (value: Draft[Name] | null) => set({ [name]: value }),
  });
  const toggle = (name: SettingOf<boolean>, hint?: string) =>
    applies(draft, name) && <Switch {...bound(name)} hint={hint} />;
  const number = (name: SettingOf<number>, least: number, most: number, hint?: string) =>
    applies(draft, name) && <NumberRow {...bound(name)} {...{ least, most, hint }} />;
  function minutes(name: "time_limit_ms" | "check_in_ms" | "break_ms" | "grace_ms", least: number) {
    const ms = draft[name];
    if (!applies(draft, name)) return null;
    return <NumberRow
      label={t(`desk.setting.${name}`)}
      hint={t(`desk.setting.${name}.hint`)}
      least={least}
      most={MOST_MINUTES}
      optional={name === "time_limit_ms"}
      value={ms === null ? null : Math.ceil(ms / MINUTE_MS)}
      onChange={(count) => set({ [name]: count === null ? null : count * MINUTE_MS })}
    />;
  }

  return <>
    <Field {...bound("name")} required maxLength={80} placeholder={t("desk.setting.name.example")} />
    {!paired &&
      <>
        <Choice
          {...bound("venue")}
          onChange={(venue) => set({ venue, automatic: venue === "online" })}
          options={(["online", "in_person"] as const).map((value) => ({ value, label: t(`tour.venue.${value}`) }))}
        />
        <Choice
          {...bound("format")}
          titled
          look="pills"
          onChange={(format) => set({ format, seeding: format === "knockout" ? "seeded" : "drawn" })}
          options={FORMATS.map((value) => ({ value, label: t(`tour.format.${value}`) }))}
        />
        <p class="muted">{t(`tour.format.${draft.format}.about`)}</p>
      </>}
    {number("rounds", 1, 20)}
    {!paired &&
      <>
        {applies(draft, "groups") &&
          <NumberRow
            {...bound("groups")}
            least={1}
            most={128}
            onChange={(groups) => set({ groups, advance: groups !== null && groups > 1 ? draft.advance || 2 : draft.advance })}
          />}
        {number("advance", 0, 16, t("desk.setting.advance.hint"))}
        {applies(draft, "best_of") &&
          <Switch label={t("desk.setting.best_of")} value={draft.best_of === 3} onChange={(on) => set({ best_of: on ? 3 : 1 })} />}
        {toggle("third_place")}
        <Goal catalogue={catalogue} rules={draft.rules} onChange={(rules) => set({ rules })} />
      </>}
    {minutes("time_limit_ms", 1)}
    {!paired && <StartTime at={draft.starts_at} onChange={(at) => set({ starts_at: at })} />}
    {toggle("automatic")}
    {!paired && <Rules catalogue={catalogue} rules={draft.rules} onChange={(rules) => set({ rules })} />}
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

type GoalProps = { catalogue: Catalogue; rules: RulesDraft; onChange(rules: RulesDraft): void };

function Goal({ catalogue, rules, onChange }: GoalProps) {
  const option = optionsOf(catalogue, rules.mode).find(({ name }) => name === "goal");
  if (!option) return null;
  const goal = valueOf(option, rules);
  return <NumberRow
    label={t("desk.setting.goal")}
    least={option.least ?? 1}
    most={option.most ?? Infinity}
    value={typeof goal === "number" ? goal : null}
    onChange={(goal) => onChange({ ...rules, goal })}
  />;
}

type RulesProps = { catalogue: Catalogue; rules: RulesDraft; onChange(rules: RulesDraft): void };

function Rules({ catalogue, rules, onChange }: RulesProps) {
  const offered = { ...catalogue, modes: catalogue.modes.filter(({ mode }) => MODES.includes(mode)) };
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
