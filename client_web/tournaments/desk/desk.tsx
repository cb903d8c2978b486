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
import { DatesDialog } from "../dates";
import { activeEntrants, currentRound, entrantOf, resultsSoFar, tableAt } from "../lookup";
import { change, pagePath } from "../source";
import { EntrantDialog } from "./entrant";
import { MoreDialog } from "./more";
import { PasteDialog } from "./paste";
import { Remade } from "./remade";
import { AnnounceDialog, SwapDialog, TimeDialog } from "./round";
import { TableDialog } from "./table";

export type DialogProps = { tournament: Tournament; onClose(): void };
export type DeskDialog = (props: DialogProps & { onOpen(dialog: DeskDialog): void }) => Children;

bring({ strings: ["desk"] });

type DeskProps = { tournament: Tournament; picked: Picked | null; onClose(): void };

export function Desk({ tournament, picked, onClose }: DeskProps) {
  const [Open, setOpen] = useState<DeskDialog | null>(null);
  const open = (dialog: DeskDialog | null) => setOpen(() => dialog);
  const round = currentRound(tournament);
  const byDate = tournament.settings.by_date;
  const live = tournament.status !== "finished";
  const paused = tournament.paused_at !== null;
  const playing = live && !byDate && round?.status === "playing";
  const tool = (icon: IconName, label: string, press: () => unknown) => (
    <button key={icon} onClick={press}>
      <Icon name={icon} />
      {label}
    </button>
  );
  const pause = () => change(tournament, "POST /pause", { body: { paused: !paused } }).catch(report);
  return <section class="panel stack desk" aria-label={t("desk.title")}>
    <Remade tournament={tournament} />
    {live ? <NextStep tournament={tournament} onAdd={() => open(PasteDialog)} /> : <p>{t("desk.finished")}</p>}
    <div class="desk-tools">
      {live && ((round && !byDate) || paused) && tool(paused ? "play" : "pause", t(paused ? "desk.resume" : "desk.pause"), pause)}
      {playing && tool("clock", t("desk.time"), () => open(TimeDialog))}
      {round?.status === "paired" && tournament.controls.swap !== null && tool("swap", t("desk.swap.short"), () => open(SwapDialog))}
      {live && (!round || (byDate && round.status !== "paired")) && <a href={`${pagePath(tournament)}/settings`}><Icon name="settings" />{t("desk.settings")}</a>}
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
  if (picked.table === null) {
    const round = tournament.rounds[picked.round - 1];
    return round ? <DatesDialog {...{ tournament, round, onClose }} /> : null;
  }
  const at = tableAt(tournament, picked.round, picked.table);
  // Keyed by who plays, so that a score being typed never lands on another pairing.
  return at ? <TableDialog key={at.table.sides.join()} {...at} onClose={onClose} /> : null;
}

function NextStep({ tournament, onAdd }: { tournament: Tournament; onAdd(): void }) {
  const { settings, obstacle, controls, rounds } = tournament;
  const round = currentRound(tournament);
  const [busy, setBusy] = useState(false);
  if (round?.status === "playing") {
    const { done, tables, reported } = resultsSoFar(tournament, round);
    const how = settings.by_date ? "by_date" : settings.venue;
    return <p role="status">
      <b>{t("desk.results", { done, tables })}</b>{" "}
      {reported > 0 ? <b class="desk-reported">{t(settings.by_date ? "desk.reported.by_date" : "desk.reported", { count: reported })}</b> : <span class="muted">{t(`desk.results.${how}`)}</span>}
    </p>;
  }

  const paired = round?.status === "paired";
  const number = paired ? round.number : rounds.length + 1;
  const inPerson = settings.venue === "in_person";
  const blocked = obstacle !== null;
  const unready = activeEntrants(tournament).filter((one) => !one.checked_in || tournament.without_partner.includes(one.entrant));
  const leftOut = controls.add_entrants && !paired ? unready.length : 0;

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
      {settings.by_date ? t(start ? "desk.start.by_date" : "desk.pair.by_date") : t(start ? "desk.start" : "desk.pair", { round: number })}
    </button>;
  const add = <button class={`button ${blocked ? "primary big" : ""}`} onClick={onAdd}><Icon name="plus" />{t("desk.add")}</button>;
  // With real tiles, people need the pairings to find their tables before the clock starts.
  const pairFirst = inPerson && !paired && !settings.by_date;
  return <>
    {inPerson && !round && controls.add_entrants && add}
    {blocked ? <p class="muted" role="status">{t(`error.wrong_state.${obstacle}`)}</p> : step(!pairFirst, "primary big")}
    {!blocked && !paired && !pairFirst && step(false, "quiet")}
    {!blocked && leftOut > 0 && <p class="muted">{t("desk.left_out", { count: leftOut })}</p>}
  </>;
}
