/** The organiser's desk: the evening's next step, and the way to every other act. */

import type { Tournament } from "../../protocol";
import type { IconName } from "../../ui/icon";
import type { Children } from "../../view";
import type { Picked } from "../screen";
import { bring } from "../../app/lazy";
import { t } from "../../i18n/index";
import { report } from "../../lobby/entering";
import { confirm } from "../../ui/dialog";
import { Icon } from "../../ui/icon";
import { useState } from "../../view";
import { activeEntrants, entrantOf, latestRound, takesSwaps } from "../lookup";
import { change, pagePath } from "../source";
import { EntrantDialog } from "./entrant";
import { MoreDialog } from "./more";
import { PasteDialog } from "./paste";
import { AnnounceDialog, SwapDialog, TimeDialog } from "./round";
import { TableDialog } from "./table";

export type DialogProps = { tournament: Tournament; onClose(): void };
export type DeskDialog = (props: DialogProps & { onOpen(dialog: DeskDialog): void }) => Children;

bring({ strings: ["desk"] });

type DeskProps = { tournament: Tournament; picked: Picked | null; onClose(): void };

export function Desk({ tournament, picked, onClose }: DeskProps) {
  const [Open, setOpen] = useState<DeskDialog | null>(null);
  const open = (dialog: DeskDialog | null) => setOpen(() => dialog);
  const round = latestRound(tournament);
  const live = tournament.status !== "finished";
  const paused = tournament.paused_at !== null;
  const playing = live && round?.status === "playing";
  const tool = (icon: IconName, label: string, press: () => unknown) => (
    <button key={icon} onClick={press}>
      <Icon name={icon} />
      {label}
    </button>
  );
  const pause = () => change(tournament, "POST /pause", { body: { paused: !paused } }).catch(report);
  return <section class="panel stack desk" aria-label={t("desk.title")}>
    {live ? <NextStep tournament={tournament} onAdd={() => open(PasteDialog)} /> : <p>{t("desk.finished")}</p>}
    <div class="desk-tools">
      {live && (round || paused) && tool(paused ? "play" : "pause", t(paused ? "desk.resume" : "desk.pause"), pause)}
      {playing && tool("clock", t("desk.time"), () => open(TimeDialog))}
      {live && round?.status === "paired" && takesSwaps(tournament, round) && tool("swap", t("desk.swap.short"), () => open(SwapDialog))}
      {live && !round && <a href={`${pagePath(tournament)}/settings`}><Icon name="settings" />{t("desk.settings")}</a>}
      {live && tool("chat", t("desk.announce"), () => open(AnnounceDialog))}
      {!playing && <a key="print" href={`${pagePath(tournament)}/print`}><Icon name="sheet" />{t("desk.print")}</a>}
      {tool("menu", t("desk.more"), () => open(MoreDialog))}
    </div>
    {Open && <Open tournament={tournament} onOpen={open} onClose={() => open(null)} />}
    {picked && <PickedDialog tournament={tournament} picked={picked} onClose={onClose} />}
  </section>;
}

function PickedDialog({ tournament, picked, onClose }: DialogProps & { picked: Picked }) {
  if ("entrant" in picked) {
    const entrant = entrantOf(tournament, picked.entrant);
    return entrant ? <EntrantDialog {...{ tournament, entrant, onClose }} /> : null;
  }
  const round = tournament.rounds[picked.round - 1];
  const table = round?.tables.find(({ number }) => number === picked.table);
  // Keyed by who plays, so that a score being typed never lands on another pairing.
  return table ? <TableDialog key={table.sides.join()} {...{ tournament, round, table, onClose }} /> : null;
}

function NextStep({ tournament, onAdd }: { tournament: Tournament; onAdd(): void }) {
  const { settings, obstacle } = tournament;
  const round = latestRound(tournament);
  const [busy, setBusy] = useState(false);
  if (round?.status === "playing") {
    const done = round.tables.filter(({ score }) => score).length;
    const reported = round.tables.filter(({ status }) => status === "reported").length;
    return <p role="status">
      <b>{t("desk.results", { done, tables: round.tables.length })}</b>{" "}
      {reported > 0 ? <b class="desk-reported">{t("desk.reported", { count: reported })}</b> : <span class="muted">{t(`desk.results.${settings.venue}`)}</span>}
    </p>;
  }

  const paired = round?.status === "paired";
  const number = (round?.number ?? 0) + (paired ? 0 : 1);
  const inPerson = settings.venue === "in_person";
  const blocked = !paired && obstacle !== null;
  const leftOut = paired ? 0 : activeEntrants(tournament).filter((one) => !one.checked_in || (!one.complete && !one.seeking)).length;

  async function advance(start: boolean) {
    if (busy || blocked) return;
    const question = { title: t("desk.left_out.title"), text: t("desk.left_out", { count: leftOut }), action: t("desk.left_out.action") };
    if (!round && leftOut > 0 && !(await confirm(question))) return;
    setBusy(true);
    await change(tournament, "POST /rounds", { body: { start, round: number } }).catch(report);
    setBusy(false);
  }
  const step = (start: boolean, look: string) =>
    <button key={`${start}`} class={`button ${look}`} aria-disabled={busy || blocked} onClick={() => advance(start)}>
      {t(start ? "desk.start" : "desk.pair", { round: number })}
    </button>;
  const add = <button class={`button ${blocked ? "primary big" : ""}`} onClick={onAdd}><Icon name="plus" />{t("desk.add")}</button>;
  // With real tiles, people need the pairings to find their tables before the clock starts.
  const pairFirst = inPerson && !paired;
  return <>
    {inPerson && !round && add}
    {blocked ? <p class="muted" role="status">{t(`error.wrong_state.${obstacle}`)}</p> : step(!pairFirst, "primary big")}
    {!blocked && !paired && !inPerson && step(false, "quiet")}
    {!blocked && leftOut > 0 && <p class="muted">{t("desk.left_out", { count: leftOut })}</p>}
  </>;
}
