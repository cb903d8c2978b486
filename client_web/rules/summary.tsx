/** A table's house rules in plain words. What departs from the usual game is shown first. */

import type { Snapshot } from "../protocol";
import type { Draft } from "./options";
import { bring } from "../app/lazy";
import { t, tFor } from "../i18n/index";
import { useApi } from "../net/use-api";
import { Icon } from "../ui/icon";
import { clockInWords, departures, valueInWords } from "./options";

bring({ styles: ["rules/rules.css"] });

interface HouseRulesProps {
  table: Pick<Snapshot, "rules" | "turn_ms"> & { club?: string | null };
  pace?: string;
  onEdit?(): void;
}

/** `pace` is said in place of the turn clock. */
export function HouseRules({ table, pace, onEdit }: HouseRulesProps) {
  const catalogue = useApi("GET /api/rules", {}).data;
  const club = useApi("GET /api/clubs/{club}", table.club ? { club: table.club } : null).data;
  const rules = table.rules as Draft;
  const changed = catalogue ? departures(catalogue, rules) : {};
  const options = Object.keys(rules).filter((name) => name !== "mode" && name !== "goal");
  const usual = options.filter((name) => !(name in changed));
  const list = (names: string[]) =>
    <dl class="rules-list">
      {names.map(
        (name) => <div><dt>{tFor(rules.mode, `option.${name}`)}</dt><dd>{valueInWords(name, rules[name])}</dd></div>,
      )}
    </dl>;
  const goal = rules.goal === null ? t("option.goal.null") : t("rules.goal", { count: Number(rules.goal) });
  return (
    <section class="paper rules-sheet" aria-label={t("rules.house")}>
      <div class="rules-head">
        <div>
          <h2>{t(`mode.${rules.mode}`)}</h2>
          <p>{goal} · {pace ?? clockInWords(table.turn_ms)}</p>
          {club && <p>{t("rules.club")} <a href={`/clubs/${club.club}`}><bdi>{club.name}</bdi></a></p>}
        </div>
        {onEdit &&
          <button class="button icon quiet" aria-label={t("rules.edit")} onClick={onEdit}>
            <Icon name="edit" />
          </button>}
      </div>
      {usual.length < options.length && list(options.filter((name) => name in changed))}
      <details>
        <summary>{t(usual.length < options.length ? "rules.rest" : "rules.all")}</summary>
        {usual.length > 0 && list(usual)}
        <a href={`/learn/${rules.mode}`}>{t("rules.how")}</a>
      </details>
    </section>
  );
}
