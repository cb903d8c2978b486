/** The sheet that comes up when a hand is over: its count, then the next deal or the result. */

import type { HandEnded, Snapshot } from "../protocol";
import type { Scene } from "./scene";
import { lazy } from "../app/lazy";
import { AddPlayers } from "../friends/relation";
import { t } from "../i18n/index";
import { send } from "../net/connection";
import { RivalriesHere, ShareFeats, TableGroup, fetchParts } from "../rivals/on-demand";
import { leave } from "../room/leaving";
import { PairTallies, UpNext } from "../room/waitlist";
import { Icon } from "../ui/icon";
import { Scrolling } from "../ui/scrolling";
import { useEffect, useLayoutEffect, useRef } from "../view";
import { HandCount } from "./count";
import { useCountdown } from "../ui/countdown";
import { offerFocus } from "./focus";
import { Result, WhatNext } from "./result";

const Comparison = lazy(() => import("../daily/comparison"), "Comparison");

export function Between({ snapshot, scene, hand }: { snapshot: Snapshot; scene: Scene; hand: HandEnded | null }) {
  const { duplicate, match, you, result } = snapshot;
  const over = snapshot.status === "finished";
  // A set of shared deals has a result of its own.
  const finished = over && !duplicate;
  const sheet = useRef<HTMLDivElement>(null);
  // The last tile took the focus with it. The sheet takes it, not its button: a key still held
  // down from the last play would skip the count.
  useLayoutEffect(() => offerFocus(sheet.current), []);
  // Fetched after the first hand, so that the result's buttons do not move as they arrive.
  useEffect(() => void (duplicate || fetchParts()), []);
  const ourSeats = scene.traits.sides.flatMap((side, seat) => (scene.you === null || side === scene.traits.sides[scene.you] ? [seat] : []));
  const withCompany = snapshot.played_by_ids.filter(Boolean).length > 1;
  const label = over ? t("table.result") : t("table.count");
  return <section class="paper between">
    <Scrolling class="between-body" role="region" aria-label={label} tabIndex={0} elementRef={sheet}>
      {duplicate && <Comparison deals={duplicate} handsEnded={result.hands.length} />}
      {finished && <Result scene={scene} snapshot={snapshot} />}
      {finished && <UpNext snapshot={snapshot} />}
      {hand && <HandCount scene={scene} hand={hand} />}
      {finished && <RivalriesHere snapshot={snapshot} />}
      {finished && (snapshot.winner_stays || snapshot.pairs.length > snapshot.result.score.length) && <PairTallies snapshot={snapshot} />}
      {finished && match && result.finished && <ShareFeats match={match} mode={scene.mode} result={result} seats={ourSeats} />}
      {finished && (withCompany || snapshot.of_group) && <TableGroup snapshot={snapshot} class="quiet between-link" />}
      {finished && <AddPlayers snapshot={snapshot} />}
      {finished && result.finished && scene.you !== null &&
        <a class="button quiet between-link" href={`/hands/${match}/${you}`}><Icon name="share" />{t("table.result.my_hands")}</a>}
    </Scrolling>
    <footer>
      {!over && <NextDeal snapshot={snapshot} />}
      {finished && <WhatNext snapshot={snapshot} />}
      {over && duplicate && <button class="button primary grow" onClick={() => leave(snapshot)}>{t("table.set.results")}</button>}
    </footer>
  </section>;
}

function NextDeal({ snapshot: { table, you, next_deal: next, deadline, paused } }: { snapshot: Snapshot }) {
  const seconds = Math.ceil(useCountdown(deadline) / 1000);
  const ready = you !== null && next?.ready.includes(you);
  const timed = t(ready ? "table.deal_when_ready" : "table.deal_in", { count: seconds });
  const when = deadline === null ? t("table.deal_waits") : timed;
  return <>
    <p class="between-wait">{paused ? t("table.paused") : when}</p>
    {
      you !== null &&
      <button
        class="button primary"
        aria-disabled={ready}
        onClick={() => ready || send({ type: "table.ready", table }, { quiet: true })}
      >
        {ready && <Icon name="check" />} {t("table.ready")}
      </button>
    }
  </>;
}
