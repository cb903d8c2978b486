/** The tables that their hosts list, each one tap from a seat. */

import type { Catalogue, OpenTable } from "../protocol";
import type { Draft, Value } from "../rules/options";
import { bring } from "../app/lazy";
import { Note } from "../home/note";
import { t } from "../i18n/index";
import { command } from "../net/connection";
import { useApi } from "../net/use-api";
import { clockInWords, departures, valueInWords } from "../rules/options";
import { Avatar } from "../ui/avatar";
import { useWhileOffered } from "../ui/dialog";
import { placeToGiveUp, report } from "./entering";

bring({ styles: ["lobby/open-tables.css"], strings: ["lobby", "rules"] });

export function OpenTables({ tables }: { tables: readonly OpenTable[] }) {
  const catalogue = useApi("GET /api/rules", {}).data;
  return <ul class="open-tables">{tables.map((open) => <Row key={open.table} open={open} catalogue={catalogue} />)}</ul>;
}

/** For the home screen, which has room only to count the house rules. */
export function OpenTableNote({ open }: { open: OpenTable }) {
  const { host, turn_ms } = open;
  const house = houseRules(open, useApi("GET /api/rules", {}).data).length;
  const clock = turn_ms === null ? clockInWords(null) : t("seconds", { count: Math.ceil(turn_ms / 1000) });
  return <Note
    name="table"
    act={useSitting(open)}
    mark={<Avatar name={host.name} player={host.player} />}
    title={t("open.sit.with", { name: host.name })}
    text={[...gameInWords(open), clock, ...(house ? [t("rules.house.count", { count: house })] : [])].join(" · ")}
  />;
}

function Row({ open, catalogue }: { open: OpenTable; catalogue: Catalogue | null }) {
  const { host, turn_ms, seats, free } = open;
  const sit = useSitting(open);
  return <li class="paper open-table">
    <span class="open-host">
      <Avatar name={host.name} player={host.player} />
      <bdi>{host.name}</bdi>
      <small role="img" aria-label={t("open.free", { count: free })}>{seats - free}/{seats}</small>
    </span>
    <small class="open-rules">{[...gameInWords(open), clockInWords(turn_ms), ...houseRules(open, catalogue)].join(" · ")}</small>
    <button class="button" aria-label={t("open.sit.with", { name: host.name })} onClick={sit}>{t("open.sit")}</button>
  </li>;
}

function useSitting({ table }: OpenTable) {
  const whileOffered = useWhileOffered(table);
  async function sit() {
    const place = await placeToGiveUp();
    if (place) await command({ type: "table.join_open", table, ...place });
  }
  return () => whileOffered(sit()).catch(report);
}

const gameInWords = ({ rules }: OpenTable) =>
  [t(`mode.${rules.mode}`), rules.goal === null ? t("option.goal.null") : t("rules.goal", { count: Number(rules.goal) })];

function houseRules({ rules }: OpenTable, catalogue: Catalogue | null) {
  const changed: Record<string, Value> = catalogue ? departures(catalogue, rules as Draft) : {};
  return Object.entries(changed)
    .filter(([option]) => option !== "mode" && option !== "goal")
    .map(([option, value]) => `${t(`option.${option}`)}: ${valueInWords(option, value)}`);
}
