/** How a match came out, at the table or in a replay. */

import type { MatchResult, Snapshot, Tally } from "../protocol";
import type { Children } from "../view";
import type { Scene } from "./scene";
import { bring } from "../app/lazy";
import { t, tFor } from "../i18n/index";
import { inPairs, routName, sideClass, sideName, sidesInOrder } from "./scene";
import { signed } from "./scoreboard";

bring({ styles: ["table/styles/outcome.css"] });

function headline(scene: Scene, { finished, winner }: MatchResult) {
  if (!finished) return t("table.result.abandoned");
  if (winner === null) return t("table.result.drawn");
  const count = inPairs(scene) ? 2 : 1;
  if (scene.you === null) return t("table.result.named", { name: sideName(scene, winner), count });
  return scene.traits.sides[scene.you] === winner
    ? t("table.result.won", { count })
    : t("table.result.lost", { count });
}

type OutcomeProps = { scene: Scene; result: MatchResult; snapshot?: Snapshot; children?: Children };

export function Outcome({ scene, result, snapshot, children }: OutcomeProps) {
  const { you, traits } = scene;
  const rating = snapshot?.ratings.find(({ seat }) => seat === you);
  const lost = you !== null && (traits.sides[you] !== result.winner || rating?.deserted);
  const rout = routName(scene.mode, result);
  return <header class={`outcome ${lost ? "lost" : ""} ${you === null ? "named" : ""}`}>
    <h2 class="sign"><bdi>{rating?.deserted ? t("table.result.deserted") : headline(scene, result)}</bdi></h2>
    <p class="outcome-score">
      {sidesInOrder(scene).map(
        (side) =>
          <span class={sideClass(scene, side)}>
            <i class="side-mark" /><span class="sr-only">{sideName(scene, side)}</span>
            {result.score[side]}
          </span>,
      )}
      {rout && <em>{t("table.shout", { word: rout })}</em>}
    </p>
    {children}
    <div class="outcome-notes">
      {
        rating && !snapshot?.unrated &&
        <span class="chip outcome-rating">
          {t("table.result.rating")} {rating.after}{rating.provisional && "?"}
          <b>{signed(rating.after - rating.before)}</b>
        </span>
      }
      {snapshot && !snapshot.fixture && <Tallies scene={scene} tallies={snapshot.tallies} />}
    </div>
  </header>;
}

/** The matches that each pairing has won at this table: the present one, then any others. */
function Tallies({ scene, tallies }: { scene: Scene; tallies: readonly Tally[] }) {
  const wins = ({ wins, lisas }: Tally, side: number) =>
    `${wins[side]}${lisas[side] ? ` (${tFor(scene.mode, "table.result.lisas", { count: lisas[side] })})` : ""}`;
  const inFull = (tally: Tally) =>
    tally.sides.map((sitters, side) => {
      const names = sitters.map(({ player, name }) => (player ? name : t("table.bot")));
      return <span><bdi>{names.join(" · ")}</bdi> <b>{wins(tally, side)}</b></span>;
    });
  const present = tallies.find(({ current }) => current);
  const others = tallies.filter(({ current }) => !current);
  return <>
    {present &&
      <span class="chip outcome-tally">
        {t(others.length ? "table.result.tally.pairing" : "table.result.tally")}
        {` ${sidesInOrder(scene).map((side) => wins(present, side)).join(" – ")}`}
      </span>}
    {others.length > 0 &&
      <details class="outcome-pairings">
        <summary>{t("table.result.pairings")}</summary>
        {others.map((tally) => <p>{inFull(tally)}</p>)}
      </details>}
  </>;
}
