/** The tables that their hosts list, each one tap from a seat. */

import type { Catalogue, OpenTable } from "../protocol";
import type { Draft, Value } from "../rules/options";
import { bring } from "../app/lazy";
import { t } from "../i18n/index";
import { command } from "../net/connection";
import { useApi } from "../net/use-api";
import { clockInWords, departures, valueInWords } from "../rules/options";
import { Avatar } from "../ui/avatar";
import { useWhileOffered } from "../ui/dialog";
import { placeToGiveUp, report } from "./entering";

bring({ styles: ["lobby/open-tables.css"], strings: ["lobby", "rules"] });

/** A `brief` card has two lines, so it counts the house rules and links to them. */
export function OpenTables({ tables, brief = false }: { tables: readonly OpenTable[]; brief?: boolean }) {
  const catalogue = useApi("GET /api/rules", {}).data;
  return <ul class="open-tables">
    {tables.map((table) => <Row key={table.table} table={table} catalogue={catalogue} brief={brief} />)}
  </ul>;
}

export function NewestOpenTable({ tables }: { tables: readonly OpenTable[] }) {
  return <div class="open-newest">
    <a href="/live">{t("open.count", { count: tables.length })}</a>
    <OpenTables tables={tables.slice(0, 1)} brief />
  </div>;
}

async function sit(table: string) {
  const place = await placeToGiveUp();
  if (place) await command({ type: "table.join_open", table, ...place });
}

type RowProps = { table: OpenTable; catalogue: Catalogue | null; brief: boolean };

function Row({ table: { table, host, rules, turn_ms, seats, free }, catalogue, brief }: RowProps) {
  const whileOffered = useWhileOffered(table);
  const changed: Record<string, Value> = catalogue ? departures(catalogue, rules as Draft) : {};
  const house = Object.entries(changed)
    .filter(([option]) => option !== "mode" && option !== "goal")
    .map(([option, value]) => `${t(`option.${option}`)}: ${valueInWords(option, value)}`);
  const goal = rules.goal === null ? t("option.goal.null") : t("rules.goal", { count: Number(rules.goal) });
  const clock = brief && turn_ms !== null ? t("seconds", { count: Math.ceil(turn_ms / 1000) }) : clockInWords(turn_ms);
  return <li class="paper open-table">
    <span class="open-host">
      <Avatar name={host.name} />
      <bdi>{host.name}</bdi>
      <small role="img" aria-label={t("open.free", { count: free })}>{seats - free}/{seats}</small>
    </span>
    <small class="open-rules">
      {[t(`mode.${rules.mode}`), goal, clock, ...(brief ? [] : house)].join(" · ")}
      {brief && house.length > 0 && <> · <a href="/live">{t("rules.house.count", { count: house.length })}</a></>}
    </small>
    <button class="button" aria-label={t("open.sit.with", { name: host.name })} onClick={() => whileOffered(sit(table)).catch(report)}>
      {t("open.sit")}
    </button>
  </li>;
}
