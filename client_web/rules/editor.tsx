/** The host's choices: a game by its country, then a named way to play it and every option, and the clock. */

import type { Catalogue, OptionInfo } from "../protocol";
import type { Typed } from "../ui/form";
import type { Draft, Value } from "./options";
import { bring } from "../app/lazy";
import { hasString, t, tFor } from "../i18n/index";
import { Choice } from "../ui/choice";
import { Switch } from "../ui/form";
import { Icon } from "../ui/icon";
import { GameChoice } from "./games";
import { applies, clockInWords, departures, highestGoal, optionsOf, presetOf, valueInWords, valueOf } from "./options";

export type Setup = { rules: Draft; turnMs: number | null | "default" };

bring({ styles: ["rules/rules.css"] });

const CLOCKS_MS = [15_000, 45_000, 120_000];
const GOAL_WHEN_NONE = 100;

/** The clock as `table.create` and `table.configure` take it. */
export const clockFields = ({ turnMs }: Setup) =>
  typeof turnMs === "number" ? { clock: true, turn_ms: turnMs } : { clock: turnMs !== null };

type RulesEditorProps = { catalogue: Catalogue; rules: Draft; onChange(rules: Draft): void };

export function RulesEditor({ catalogue, rules, onChange }: RulesEditorProps) {
  const presets = catalogue.presets.filter((preset) => preset.rules.mode === rules.mode);
  const options = optionsOf(catalogue, rules.mode);
  // The goal is chosen apart from the style: any style can be played to 150.
  const preset = presets.find(({ name, rules: { goal } }) => presetOf(catalogue, { ...rules, goal: goal as Value }) === name);
  const valueIn = (draft: Draft, name: string) => {
    const option = options.find((other) => other.name === name);
    return option && valueOf(option, draft);
  };
  const goal = valueIn(rules, "goal");
  const ownGoal = preset ? goal !== preset.rules.goal : "goal" in departures(catalogue, rules);
  const shown = options.filter((option) => applies(option, options, rules));
  const choosePreset = (name: string) => {
    const chosen = presets.find((other) => other.name === name)?.rules as Draft;
    // A goal in batidas means nothing in pips, and a game that bruks would never reach a high one.
    const keepsGoal = ownGoal && valueIn(chosen, "scoring") === valueIn(rules, "scoring") && !(Number(goal) > highestGoal(catalogue, chosen));
    onChange(departures(catalogue, keepsGoal ? { ...chosen, goal: rules.goal } : chosen));
  };
  return <>
    <GameChoice {...{ catalogue, rules, onChange }} />
    <p class="muted rules-about">
      {t(preset ? `preset.${preset.name}.about` : "rules.custom")}
      {ownGoal && <b> {t("rules.own_goal", { goal: valueInWords("goal", goal ?? null) })}</b>}
    </p>
    <details class="rules-options">
      <summary><Icon name="settings" />{t("rules.house")}</summary>
      {presets.length > 1 &&
        <div>
          <Choice
            label={t("rules.preset")}
            titled
            look="pills"
            value={preset?.name}
            onChange={choosePreset}
            options={presets.map(({ name }) => ({ value: name, label: t(`preset.${name}`) }))}
          />
        </div>}
      {shown.map(
        (option) => <div key={rules.mode + option.name}>
          <Option
            mode={rules.mode}
            option={option.name === "goal" ? { ...option, most: highestGoal(catalogue, rules) } : option}
            value={valueOf(option, rules)}
            onChange={(value) => onChange({ ...rules, [option.name]: value })}
          />
        </div>,
      )}
    </details>
  </>;
}

interface ClockChoiceProps {
  value: Setup["turnMs"];
  usual: number | "default";
  required?: boolean;
  onChange(value: Setup["turnMs"]): void;
}

/**
 * `usual` is the clock offered besides the fixed ones: the server's, or the table's present one.
 * `required` leaves out playing with no clock.
 */
export function ClockChoice({ value, usual, required = false, onChange }: ClockChoiceProps) {
  const label = (turnMs: Setup["turnMs"]) => {
    if (turnMs === "default") return t("rules.usual_clock");
    return turnMs === null ? clockInWords(null) : `${Math.ceil(turnMs / 1000)} s`;
  };
  const options = [...new Set([usual, ...CLOCKS_MS, ...(required ? [] : [null])])].map((ms) => ({ value: ms, label: label(ms) }));
  return <Choice label={t("rules.clock")} titled look="pills" {...{ value, options, onChange }} />;
}

type OptionProps = { mode: string; option: OptionInfo; value: Value; onChange(value: Value): void };

function Option({ mode, option, value, onChange }: OptionProps) {
  const { name } = option;
  const label = tFor(mode, `option.${name}`);
  const hint = hasString(`option.${name}.hint`) ? tFor(mode, `option.${name}.hint`) : undefined;
  if (option.kind === "switch") return <Switch {...{ label, hint, onChange }} value={value === true} />;
  if (option.kind === "choice") {
    const options = option.choices.map((choice) => ({ value: choice, label: valueInWords(name, choice) }));
    return <Choice titled look="rows" {...{ label, value, options, onChange }} />;
  }
  return <>
    {option.nullable &&
      <Switch
        label={valueInWords(name, null)}
        value={value === null}
        onChange={(none) => onChange(none ? null : GOAL_WHEN_NONE)}
      />}
    {value !== null && <Stepper {...{ option, label, hint, value, onChange }} />}
  </>;
}

interface StepperProps {
  option: OptionInfo;
  label: string;
  hint?: string;
  value: Value;
  onChange(value: Value): void;
}

/** What is typed goes to the server as it is, to be refused there with its reason. */
function Stepper({ option, label, hint, value, onChange }: StepperProps) {
  const [least, most] = [option.least ?? 0, option.most ?? Infinity];
  const step = (direction: 1 | -1) => () => {
    const from = Number(value) || 0;
    const lower = direction > 0 ? from : from - 1;
    const size = lower >= 50 ? 25 : lower >= 10 || least === 0 ? 5 : 1;
    const round = direction > 0 ? Math.floor : Math.ceil;
    onChange(Math.max(least, Math.min(most, (round(from / size) + direction) * size)));
  };
  const typed = ({ currentTarget: { value: text } }: Typed) =>
    onChange(/^\s*\d{1,6}\s*$/.test(text) ? Number(text) : text);
  return <div class="form-row">
    <span>{label}{hint && <small class="muted">{hint}</small>}</span>
    <span class="rules-stepper">
      <button type="button" class="button icon" data-repeats aria-label={t("rules.less", { label })} onClick={step(-1)}>
        <Icon name="minus" />
      </button>
      <input class="field" inputmode="numeric" aria-label={label} value={`${value}`} onInput={typed} />
      <button type="button" class="button icon" data-repeats aria-label={t("rules.more", { label })} onClick={step(1)}>
        <Icon name="plus" />
      </button>
    </span>
  </div>;
}
