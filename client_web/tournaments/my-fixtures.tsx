/** Playing by a date, for an entrant: their fixtures, and reporting, confirming or meeting for each. */

import type { Tournament } from "../protocol";
import type { AtTable } from "./lookup";
import { address, navigate } from "../app/router";
import { useStore } from "../app/store";
import { t, tFor } from "../i18n/index";
import { report } from "../lobby/entering";
import { Action } from "../ui/action";
import { Dialog } from "../ui/dialog";
import { Icon } from "../ui/icon";
import { Share } from "../ui/share";
import { useState } from "../view";
import { CalendarLinks, DatesDialog } from "./dates";
import { Fold } from "./fields";
import { numbersOf, placeIn } from "./lookup";
import { reportResult } from "./results";
import { ScoreForm } from "./score-form";
import { change, pagePath } from "./source";
import { fixturePath, takeMySeat } from "./summons";
import { isOverdue } from "./table-card";
import { datesInWords, partInWords, roundInWords, sideInWords } from "./words";

type MyFixture = AtTable & { side: number };

const FIXTURES_SHOWN = 3;

/** Those without a result, the soonest first. */
export function openFixtures(tournament: Tournament, entrant: string): MyFixture[] {
  const due = ({ table }: MyFixture) => table.play_at ?? table.play_by ?? Number.MAX_SAFE_INTEGER;
  return tournament.rounds
    .flatMap((round) => {
      const place = placeIn(round, entrant);
      return place && place.table.status !== "finished" ? [{ tournament, round, ...place }] : [];
    })
    .sort((a, b) => due(a) - due(b));
}

const againstInWords = ({ tournament, table, side }: MyFixture) => t("tour.against", { names: sideInWords(tournament, table.sides[1 - side]) });

const whenInWords = (at: MyFixture) =>
  [partInWords(at) ?? roundInWords(at.tournament, at.round), datesInWords(at.table), isOverdue(at.table) && t("tour.table.overdue")]
    .filter(Boolean)
    .join(" · ");

export function MyFixtures({ tournament, entrant }: { tournament: Tournament; entrant: string }) {
  const linked = Number(useStore(address).query.get("round"));
  const [opened, setOpened] = useState<number | null>(null);
  const fixtures = openFixtures(tournament, entrant);
  const open = fixtures.find(({ round }) => round.number === (opened ?? linked));
  const toPlay = fixtures.filter(({ table }) => !table.report);
  function close() {
    setOpened(null);
    if (linked) navigate(pagePath(tournament), { replace: true });
  }
  const rows = (some: MyFixture[]) => <div class="entries">
    {some.map(
      (at) => <button class="entry" key={at.round.number} onClick={() => setOpened(at.round.number)}>
        <span class="entry-text"><b>{againstInWords(at)}</b><small class="muted">{whenInWords(at)}</small></span>
        <Icon name="next" />
      </button>,
    )}
  </div>;
  return <>
    {fixtures.filter(({ table }) => table.report).map((at) => <Reported key={at.round.number} {...at} />)}
    {rows(toPlay.slice(0, FIXTURES_SHOWN))}
    {toPlay.length > FIXTURES_SHOWN &&
      <Fold title={t("tour.me.later", { count: toPlay.length - FIXTURES_SHOWN })}>{rows(toPlay.slice(FIXTURES_SHOWN))}</Fold>}
    <CalendarLinks tournament={tournament} entrant={entrant} />
    {open && <FixtureDialog key={`${open.round.number} ${open.table.sides.join()}`} {...open} onClose={close} />}
  </>;
}

function Reported(at: MyFixture) {
  const { tournament, table, side } = at;
  if (!table.report) return null;
  const { score, lisa } = table.report;
  const ours = table.report.side === side;
  const outcome = t(score[side] > score[1 - side] ? "tour.me.won" : "tour.me.lost", { us: score[side], them: score[1 - side] });
  const withdraw = () => change(tournament, "DELETE /rounds/{round}/tables/{number}/report", numbersOf(at)).catch(report);
  return <div class={`stack tour-notice ${ours ? "" : "paper"}`}>
    <p class="entry-text" role="status">
      <small class="muted">{roundInWords(tournament, at.round)} · {againstInWords(at)}</small>
      <b>{outcome} {lisa && `${tFor(tournament.settings.rules.mode, "tour.table.lisa")}.`}</b>
      {t(ours ? "tour.report.ours" : "tour.report.theirs")}
    </p>
    <div class="tour-answers">
      <button class="button quiet" onClick={withdraw}>{t(ours ? "tour.report.take_back" : "tour.report.dispute")}</button>
      {!ours && <button class="button primary" onClick={() => reportResult(at, { score, lisa }).catch(report)}>{t("tour.table.confirm")}</button>}
    </div>
  </div>;
}

function FixtureDialog({ onClose, ...at }: MyFixture & { onClose(): void }) {
  const { tournament, round, table } = at;
  const [dating, setDating] = useState(false);
  if (dating) return <DatesDialog {...at} onClose={onClose} />;
  function play() {
    if (round.status === "paired") return <p>{t("error.wrong_state.round_not_started")}</p>;
    if (table.by_hand) {
      return <ScoreForm at={at} action={t("tour.report.action")} onSave={(result) => reportResult(at, result).then(onClose)}>
        <p class="muted">{t("tour.report.text")}</p>
      </ScoreForm>;
    }
    return <>
      <p>{t("fixture.by_date")}</p>
      <button class="button primary big" onClick={() => takeMySeat(tournament.tournament, round.number).catch(report)}>{t("fixture.sit")}</button>
      <Share path={fixturePath(tournament, round.number)} message={t("fixture.invite", { name: tournament.settings.name })} urgent={false} />
    </>;
  }
  return <Dialog title={againstInWords(at)} onClose={onClose}>
    <div class="stack">
      <p class="muted">{whenInWords(at)}</p>
      {play()}
      <div class="entries"><Action icon="clock" label={t("tour.dates.agree")} onClick={() => setDating(true)} /></div>
    </div>
  </Dialog>;
}
