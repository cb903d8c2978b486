/** `/pad/:pad`: a tournament table's score pad, whose result the organiser confirms. */

import type { ScorePad } from "../protocol";
import type { Draft } from "../rules/options";
import type { Entry } from "./scoring";
import type { Unsent } from "./sync";
import { useStore } from "../app/store";
import { t } from "../i18n/index";
import { explain } from "../net/refusal";
import { confirm } from "../ui/dialog";
import { Icon } from "../ui/icon";
import { Awaiting, Empty, Page } from "../ui/page";
import { useEffect, useMemo } from "../view";
import { Clock, TimeUp, useTimeLeft } from "./clock";
import { leaderOf, losesByLisa, totals, winnerOf } from "./scoring";
import { Sheet, Verdict } from "./sheet";
import { TableSheet, obstacleOf, writingOf } from "./sync";

const REFRESH_MS = 5000;

const namesOf = ({ sides }: ScorePad) =>
  sides.map((names) => names.map((name) => name || t("player.hidden")).join(" / "));

const scoreOf = ({ rules }: ScorePad, entries: readonly Entry[]) => totals(rules as Draft, entries).join(" – ");

export function TablePadScreen({ pad }: { pad: string }) {
  const sheet = useMemo(() => new TableSheet(pad), [pad]);
  const { known, unsent, failure } = useStore(sheet.store);
  const gone = failure?.code === "not_found";
  useEffect(() => {
    if (gone) return;
    const refresh = () => document.hidden || sheet.exchange();
    const timer = setInterval(refresh, REFRESH_MS);
    addEventListener("online", refresh);
    document.addEventListener("visibilitychange", refresh);
    void sheet.exchange();
    return () => {
      clearInterval(timer);
      removeEventListener("online", refresh);
      document.removeEventListener("visibilitychange", refresh);
    };
  }, [sheet, gone]);

  if (gone || !known) {
    return <Page title={t("pad.title")}>
      {gone
        ? <Empty text={t("pad.gone")}>{unsent && <p>{lostInWords(unsent)}</p>}</Empty>
        : <Awaiting answer={{ failure, reload: () => sheet.exchange() }} />}
    </Page>;
  }
  const obstacle = obstacleOf({ known, unsent });
  const standings = <a class="button icon" href={`/tournaments/${known.tournament}`} aria-label={t("pad.standings")}>
    <Icon name="trophy" />
  </a>;
  const idle = known.sheet === null ? `pad.idle.${known.tournament_status}` : !known.by_hand && "pad.idle.online";
  return <Page title={t("pad.table", { number: known.number })} class="pad" tools={standings}>
    <p class="pad-about">
      <span class="muted">
        <bdi>{known.name}</bdi>{known.round !== null && ` · ${t("pad.round", { round: known.round, goal: known.rules.goal })}`}
      </span>
    </p>
    {known.announcement && <p class="pad-note" role="status"><Icon name="sound" /> <bdi>{known.announcement}</bdi></p>}
    {unsent &&
      obstacle === "closed" &&
      <div class="pad-verdict">
        <p role="alert">{lostInWords(unsent)}</p>
        <button class="button" onClick={() => sheet.discard()}>{t("pad.understood")}</button>
      </div>}
    {idle ? <Empty text={t(idle)} /> : <MatchSheet key={known.sheet} sheet={sheet} known={known} />}
  </Page>;
}

const lostInWords = ({ base, writing }: Unsent) =>
  t("pad.unsent", { round: base.round, sides: namesOf(base).join(" – "), score: scoreOf(base, writing.entries) });

function MatchSheet({ sheet, known }: { sheet: TableSheet; known: ScorePad }) {
  const { unsent, failure } = sheet.store.value;
  const obstacle = obstacleOf({ known, unsent });
  const { entries, final } = unsent && obstacle !== "closed" ? unsent.writing : writingOf(known);
  const rules = known.rules as Draft;
  const names = namesOf(known);
  const confirmed = known.status === "finished" || known.tournament_status === "finished";
  const score = confirmed ? known.score : totals(rules, entries);
  const leader = leaderOf(score);
  // A tournament takes no level result, so a tie at the goal is played on.
  const decided = final || winnerOf(rules, entries) !== null;
  const winner = confirmed ? known.winner : decided ? leader : null;
  const lisa = confirmed ? known.lisa : winner !== null && losesByLisa(rules, entries, 1 - winner);
  const left = useTimeLeft(winner === null && !confirmed ? known.ends_at : null, known.paused_at, sheet.now);

  const send = () => sheet.write({ entries, final: true });
  async function sendOnTime() {
    if (await confirm({ title: t("pad.end.title"), text: t("pad.end.text"), action: t("pad.send") })) send();
  }
  const stage = () => {
    if (obstacle === "conflict") {
      return <div class="pad-verdict">
        <p role="alert">{t("pad.conflict")}</p>
        <button class="button" onClick={() => sheet.discard()}>{t("pad.conflict.theirs", { score: scoreOf(known, known.entries) })}</button>
        <button class="button" onClick={() => sheet.insist()}>{t("pad.conflict.mine", { score: scoreOf(known, entries) })}</button>
      </div>;
    }
    if (confirmed) {
      const next = <p role="status">{t(known.tournament_status === "finished" ? "pad.confirmed.last" : known.by_date ? "pad.confirmed.fixture" : "pad.confirmed")}</p>;
      return winner === null ? <div class="pad-verdict">{next}</div> : <Verdict mode={rules.mode} name={names[winner]} lisa={lisa}>{next}</Verdict>;
    }
    if (winner === null) return left === 0 && <TimeUp level={leader === null} action={t("pad.send")} onEnd={sendOnTime} />;
    return <Verdict mode={rules.mode} name={names[winner]} lisa={lisa}>
      {final && <p role="status">{t(unsent ? "pad.sending" : "pad.sent")}</p>}
      <button class={`button ${final ? "" : "primary"}`} onClick={() => sheet.write({ entries, final: !final })}>
        {t(final ? "pad.take_back" : "pad.send")}
      </button>
    </Verdict>;
  };
  const clock = left !== null && <Clock left={left}>{known.paused_at !== null && <span class="chip">{t("pad.paused")}</span>}</Clock>;
  const trouble = failure && (["offline", "unavailable"].includes(failure.code) ? t("pad.offline") : explain(failure));
  return <Sheet
    {...{ rules, names, entries, winner, score }}
    locked={confirmed || final || obstacle !== null}
    clock={clock}
    onChange={(next) => sheet.write({ entries: next, final: false })}
  >
    {trouble && <p class="pad-note" role="status">{trouble}</p>}
    {stage()}
  </Sheet>;
}
