/** Steps through a refereed record, with every hand open or from one seat. */

import type { Replay } from "../protocol";
import type { Shout } from "../table/moment";
import type { Position } from "./timeline";
import { lazy } from "../app/lazy";
import { address, goBack } from "../app/router";
import { useStore } from "../app/store";
import { t } from "../i18n/index";
import { HandCount } from "../table/count";
import { checkRecorded } from "../table/deals/check";
import { DealMark } from "../table/deals/mark";
import { Moment, shoutFor } from "../table/moment";
import { SLIDE_MS } from "../table/motion";
import { ShareResult } from "../rivals/sharing";
import { Outcome } from "../table/outcome";
import { sound } from "../table/sound";
import { Stage } from "../table/stage";
import { Tabletop } from "../table/tabletop";
import { laying } from "../tiles/notation";
import { Icon } from "../ui/icon";
import { keep, useKept } from "../ui/kept";
import { Scrolling } from "../ui/scrolling";
import { useLayoutEffect, useMemo, useState } from "../view";
import { Controls } from "./controls";
import { sceneAt } from "./scene";
import { seatOf } from "./seating";
import { download } from "./source";
import { within } from "./timeline";

const ReviewPanel = lazy(() => import("../review/panel"), "ReviewPanel");

/** Called before another file is shown, which starts from its beginning. */
export function forgetPlaceInFile() {
  for (const part of ["place", "eyes", "reviewing", "at_moment"]) keep(`replay.file.${part}`, undefined);
}

/** `?hand=3&move=12` is the moment before that move. Both count from 1. */
function linkedPlace(query: URLSearchParams): Position | null {
  const [hand, move] = ["hand", "move"].map((name) => Number(query.get(name) ?? 1) - 1);
  return query.has("hand") && Number.isInteger(hand) && Number.isInteger(move) ? { hand, move } : null;
}

type ViewerProps = { replay: Replay; match?: string; me?: string; onClose: (() => void) | null };

export function Viewer({ replay, match, me, onClose }: ViewerProps) {
  const { record, hands, result } = replay;
  const key = `replay.${match ?? "file"}`;
  const { query } = useStore(address);
  const linked = match ? linkedPlace(query) : null;
  const placeKey = linked ? `${key}.place.${linked.hand}.${linked.move}` : `${key}.place`;
  const [place, setPosition] = useKept(placeKey, linked ?? { hand: 0, move: 0 });
  const position = within(replay, place);
  const [eyes, setEyes] = useKept(`${key}.eyes`, null as number | null);
  const [shout, setShout] = useState<Shout | null>(null);
  const [reviewing, setReviewing] = useKept(`${key}.reviewing`, false);
  /** On an upright phone, the review has the whole screen until one of its moments is pressed. */
  const [atMoment, setAtMoment] = useKept(`${key}.at_moment`, false);
  const showReview = (shown: boolean) => {
    setReviewing(shown);
    setAtMoment(false);
  };
  useLayoutEffect(() => void (query.has("review") && showReview(true)), []);
  const checked = useMemo(() => checkEveryDeal(replay), [replay]);

  const mine = seatOf(record, me);
  const bottom = eyes ?? Math.max(mine, 0);
  const scene = sceneAt(replay, position, eyes, bottom);
  const hand = hands[position.hand];
  const counted = Boolean(scene.ended) && !reviewing;
  const last = scene.ended && position.hand === hands.length - 1;

  function seek(wanted: Position) {
    const next = within(replay, wanted);
    const played =
      next.hand === position.hand && next.move === position.move + 1 && hand.moves[position.move];
    const ended = next.move === hand.moves.length ? hand.result : null;
    setShout(played ? shoutFor(scene, played.bonuses, ended, null) : null);
    if (played && laying(played.move)) sound("clack", SLIDE_MS);
    setPosition(next);
  }

  const count =
    scene.ended &&
    hand.result &&
    hand.count &&
    <section class="paper between">
      <Scrolling class="between-body" role="region" aria-label={t("table.count")} tabIndex={0}>
        {last && result.finished && <Outcome scene={scene} result={result} />}
        <HandCount scene={scene} hand={{ ...hand, ...hand.result, count: hand.count }} />
        {last && match && result.finished && <ShareResult match={match} mode={scene.mode} result={result} />}
      </Scrolling>
    </section>;
  const review =
    reviewing &&
    <Scrolling class="replay-review" role="region" tabIndex={0} aria-label={t("replay.review")}>
      <ReviewPanel
        match={match}
        replay={replay}
        seat={bottom}
        onSeek={(hand, move) => {
          setAtMoment(true);
          seek({ hand, move });
        }}
      />
    </Scrolling>;
  const tool = (
    icon: "back" | "download",
    label: string,
    press: () => void,
  ) =>
    <button class="button icon" aria-label={label} title={label} onClick={press}>
      <Icon name={icon} />
    </button>;

  return <Stage
    scene={scene}
    title={t("replay.title")}
    class={`replay ${counted ? "settled" : ""} ${reviewing ? "reviewing" : ""} ${reviewing && !atMoment ? "whole-review" : ""}`}
    start={tool("back", t("back"), onClose ?? (() => goBack()))}
    end={<>
      {match && <a class="button icon" href={`/hands/${match}/${bottom}`} aria-label={t("table.result.my_hands")} title={t("table.result.my_hands")}><Icon name="share" /></a>}
      {tool("download", t("replay.download"), () => download(replay))}
    </>}
    aside={review || count}
    dock={<Controls
      replay={replay}
      scene={scene}
      position={position}
      seek={seek}
      eyes={eyes}
      onEyes={setEyes}
    >
      {reviewing && !atMoment &&
        <button class="button replay-close" onClick={() => showReview(false)}>{t("replay.review.close")}</button>}
      {reviewing && atMoment &&
        <button class="button icon replay-enlarge" aria-label={t("replay.review.whole")} title={t("replay.review.whole")} onClick={() => showReview(true)}>
          <Icon name="zoom" />
        </button>}
      {
        result.finished &&
        <button
          class={`button ${reviewing ? "primary" : ""}`}
          aria-pressed={reviewing}
          onClick={() => showReview(!reviewing)}
        >
          {t("replay.review")}
        </button>
      }
    </Controls>}
  >
    {/* The review changes the table's shape, so the line is laid out anew. */}
    <Tabletop key={`${reviewing} ${atMoment}`} scene={scene} counted={counted} corner={<DealMark checked={checked} />}>
      <Moment scene={scene} shout={shout} />
    </Tabletop>
  </Stage>;
}

/**
 * The browser checks the proofs itself rather than take the server's word for them, but heeds
 * the server where it finds fault with who contributed.
 */
function checkEveryDeal({ record, traits, hands }: Replay) {
  const seeds = new Set<string | undefined>();
  return record.hands.map(({ deal, stock, proof }, hand) => {
    let finding = checkRecorded(traits, { tiles: deal, stock }, proof);
    if (finding === "verified" && seeds.has(proof?.seed)) finding = "seed_reused";
    if (finding === "verified" && hands[hand].verdict !== "verified")
      finding = "wrong_contribution";
    seeds.add(proof?.seed);
    return { hand, proof, finding };
  });
}
