/** A finished match at a live table: its result, and what can be done next. */

import type { Snapshot } from "../protocol";
import type { Scene } from "./scene";
import { useCooldown } from "../account/cooldown";
import { t } from "../i18n/index";
import { findMatch } from "../lobby/entering";
import { send } from "../net/connection";
import { isMe, partner, useLobby } from "../net/lobby";
import { ShareResult } from "../rivals/on-demand";
import { leave } from "../room/leaving";
import { JoinButton, mustAsk } from "../room/waitlist";
import { Icon } from "../ui/icon";
import { Outcome } from "./outcome";
import { metTooOften } from "./scene";

const deserted = ({ ratings }: Snapshot, seat: number | null) =>
  ratings.some((change) => change.seat === seat && change.deserted);

export function Result({ snapshot, scene }: { snapshot: Snapshot; scene: Scene }) {
  const { you, result } = snapshot;
  const { wait } = useCooldown(deserted(snapshot, you));
  return <Outcome scene={scene} result={result} snapshot={snapshot}>
    {deserted(snapshot, you) && <p class="outcome-why">{t("table.result.deserted.why")} {wait}</p>}
    {metTooOften(snapshot) && <p class="outcome-why">{t("table.result.unrated")}</p>}
  </Outcome>;
}

export function WhatNext({ snapshot }: { snapshot: Snapshot }) {
  const { table, you, seats, match, queue, result } = snapshot;
  const people = mustAsk(snapshot);
  const again = t(snapshot.next_seats.length ? "waitlist.next_match" : "table.result.rematch");
  const asking = people.filter((seat) => seat?.rematch).length;
  const asked = you !== null && seats[you]?.rematch === true;
  const replay = match && result.finished && <>
    <ShareResult match={match} mode={snapshot.rules.mode} result={result} brief />
    <a class="button quiet" href={`/m/${match}`}>{t("table.result.replay")}</a>
  </>;
  if (snapshot.fixture) {
    return <>{replay}<button class="button primary grow" onClick={() => leave(snapshot)}>{t("fixture.back")}</button></>;
  }
  // At such a table the server answers a rematch by finding the best company, here or elsewhere.
  const regroups = snapshot.drop_in && people.length < seats.length && !partner();
  const label = queue === "clasificatoria" ? t("table.result.rematch_unrated") : again;
  return <>
    <button
      class="button icon quiet"
      aria-label={t("table.leave")}
      title={t("table.leave")}
      onClick={() => leave(snapshot)}
    >
      <Icon name="leave" />
    </button>
    {replay}
    {
      you !== null &&
      <button
        class={`button grow ${queue && !regroups ? "" : "primary"}`}
        aria-disabled={asked}
        onClick={() => asked || send({ type: "table.rematch", table })}
      >
        {regroups ? t("table.result.another") : label}
        {asking > 0 && ` ${asking}/${people.length}`}
      </button>
    }
    {you === null && <JoinButton snapshot={snapshot} look="grow primary" />}
    {you !== null && queue && !regroups && <SearchAgain snapshot={snapshot} />}
  </>;
}

/**
 * The same queue again, with the party's other member if they came too. Where that queue would
 * refuse, it offers a quick match.
 */
function SearchAgain({ snapshot }: { snapshot: Snapshot }) {
  const { party } = useLobby();
  const { you, seats, queue, rules, tallies } = snapshot;
  const friend = partner();
  const cameToo = tallies[0]?.sides.flat().some(({ player }) => player === friend?.player);
  const friendSeat = seats.findIndex((seat) => friend && seat?.player === friend.player);
  const closed = deserted(snapshot, you) || deserted(snapshot, friendSeat) || (queue === "duo" && !friend);
  const next = closed || !queue ? "rapida" : queue;
  const company = cameToo || next === "duo" ? "together" : friend ? undefined : "alone";
  const proposed = isMe(party?.proposal);
  return <button
    class="button primary wide"
    aria-disabled={proposed}
    onClick={() => proposed || findMatch(next, rules.mode, company)}
  >
    {closed ? t("queue.rapida") : t("table.result.again")}
  </button>;
}
