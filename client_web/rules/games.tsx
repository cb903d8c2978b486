/** The host's first choice: a country, which stands for its usual game, or a game without partners. */

import type { Catalogue, Preset } from "../protocol";
import type { Draft } from "./options";
import { t } from "../i18n/index";
import { Tile } from "../tiles/tile";
import { Choice } from "../ui/choice";
import { Icon } from "../ui/icon";
import { departures, highestGoal, optionsOf, presetOf, valueOf } from "./options";

type GameProps = { catalogue: Catalogue; rules: Draft; onChange(rules: Draft): void };

export function GameChoice({ catalogue, rules, onChange }: GameProps) {
  const usual = catalogue.modes.flatMap(({ mode, emblem }) =>
    catalogue.presets
      .filter((preset) => preset.rules.mode === mode && preset.countries.length)
      .map((preset) => ({ ...preset, emblem })),
  );
  // A game that several countries share is a variant of another, and comes after those.
  usual.sort((one, other) => one.countries.length - other.countries.length);
  const others = catalogue.modes.filter(({ mode }) => !usual.some((preset) => preset.rules.mode === mode));
  const card = (preset: (typeof usual)[number]) => {
    const own = preset.name === preset.rules.mode;
    return {
      value: preset as Preset | undefined,
      label: <>
        <Tile tile={preset.emblem} lying />
        <b class={preset.countries.length > 1 ? "several" : ""}>{preset.countries.map((code) => t(`country.${code}`)).join(", ")}</b>{" "}
        <small>{t(own ? `mode.${preset.name}` : `preset.${preset.name}`)}</small>
      </>,
    };
  };
  return <>
    <Choice
      label={t("rules.country")}
      titled
      look="games"
      value={countryOf(catalogue, usual, rules)}
      onChange={(preset) => onChange(departures(catalogue, preset?.rules as Draft))}
      options={usual.map(card)}
    />
    <LengthWarning {...{ catalogue, rules, onChange }} />
    {others.length > 0 &&
      <Choice
        label={t("rules.no_partners")}
        titled
        look="pills"
        value={rules.mode}
        onChange={(mode) => onChange({ mode })}
        options={others.map(({ mode }) => ({ value: mode, label: t(`mode.${mode}`) }))}
      />}
  </>;
}

/** Of the countries that play this game, the one whose way is nearest. A named style belongs to the game's own. */
function countryOf(catalogue: Catalogue, usual: Preset[], rules: Draft): Preset | undefined {
  const playing = usual.filter((preset) => preset.rules.mode === rules.mode);
  const style = presetOf(catalogue, rules);
  if (style) return playing.find(({ name }) => name === style) ?? playing[0];
  const distance = (preset: Preset) =>
    optionsOf(catalogue, rules.mode).filter((option) => valueOf(option, rules) !== preset.rules[option.name]).length;
  return playing.sort((one, other) => distance(one) - distance(other))[0];
}

/** Says that a game which bruks is long at its full goal, and offers it without. */
function LengthWarning({ catalogue, rules, onChange }: GameProps) {
  const options = optionsOf(catalogue, rules.mode);
  const [bruk, goal] = ["bruk", "goal"].map((name) => options.find((option) => option.name === name)).map((option) => option && valueOf(option, rules));
  if (!bruk || goal !== highestGoal(catalogue, rules)) return null;
  return <div class="rules-warning" role="status">
    <p><Icon name="clock" /> {t("rules.long")}</p>
    <button type="button" class="button" onClick={() => onChange({ ...rules, bruk: false })}>{t("rules.long.instead")}</button>
  </div>;
}
