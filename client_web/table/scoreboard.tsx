/** The score at a glance, and hand by hand. */

import type { Bonus, HandResult } from "../protocol";
import type { Scene } from "./scene";
import { lastOf } from "../app/builtins";
import { t } from "../i18n/index";
import { facesLisa, inPairs, sideClass, sideName, sidesInOrder, worded } from "./scene";

/** With more than two sides it shows the nearest and its strongest rival; places show the rest. */
export function Scoreboard({ scene, onClick }: { scene: Scene; onClick(): void }) {
  const { score, goal, handsInAll, hands, ended } = scene;
  const hand = handsInAll ? `${hands.length + Number(!ended)}/${handsInAll}` : 1;
  const [near, ...others] = sidesInOrder(scene);
  const rival = others.reduce((best, side) => (score[side] > score[best] ? side : best));
  const column = (side: number) =>
    <span
      class={`scoreboard-side ${sideClass(scene, side)}`}
      style={{ "--progress": `${goal ? Math.min(100, Math.max(0, (100 * score[side]) / goal)) : 0}%` }}
    >
      <small><i class="side-mark" /><bdi>{sideName(scene, side)}</bdi></small>
      <span>
        <b key={score[side]}>{score[side]}</b>
        {
          facesLisa(scene, side) &&
          <em
            ><span aria-hidden="true">{worded(scene, "table.lisa_danger.short")}</span>
            <span class="sr-only">{worded(scene, "table.lisa_danger")}</span></em>
        }
      </span>
    </span>;
  return <button class={`scoreboard ${scene.you === null ? "named" : ""}`} aria-haspopup="dialog" onClick={onClick}>
    <span class="sr-only">{t("table.sheet")}</span>
    {column(near)}
    <span class="scoreboard-goal">
      <small>{goal ? t("table.goal") : t("table.hand")}</small> {goal ?? hand}
    </span>
    {column(rival)}
  </button>;
}

/** What to call the way a hand ended. */
export function endingName(scene: Scene, { ending, batida }: Pick<HandResult, "ending" | "batida">) {
  return batida ? t(`table.batida.${batida}`) : worded(scene, `table.ending.${ending}`);
}

export const bonusName = (scene: Scene, kind: Bonus["kind"]) => worded(scene, `table.bonus.${kind}`);

/** Whether it sent both pairs back to 0. Any other hand that a pair wins is worth something. */
export const isBruk = (scene: Scene, { winner, score }: HandResult) => inPairs(scene) && winner !== null && !score.some(Boolean);

/** Ruled down to at least `lines` lines. */
export function ScoreSheet({ scene, lines = 0 }: { scene: Scene; lines?: number }) {
  const { hands, score } = scene;
  const sides = sidesInOrder(scene);
  const row = (hand: HandResult, index: number) => {
    const bonuses = new Set(hand.bonuses.map(({ kind }) => bonusName(scene, kind)));
    if (isBruk(scene, hand)) bonuses.add(t("table.bruk"));
    return <tr>
      <th scope="row"><b>{index + 1}</b> {[endingName(scene, hand), ...bonuses].join(" · ")}</th>
      {sides.map((side) => {
        const change = hand.score[side] - (hands[index - 1]?.score[side] ?? 0);
        return <td>{change ? signed(change) : "–"}</td>;
      })}
    </tr>;
  };
  const blank = <tr aria-hidden="true">
    <th />
    {sides.map(() => <td />)}
  </tr>;
  const unsettled = sides.map((side) => score[side] - (lastOf(hands)?.score[side] ?? 0));
  return <table
    class={`score-sheet ${sides.length > 4 ? "crowded" : sides.length > 2 ? "several" : ""}`}
  >
    <thead>
      <tr>
        <th scope="col">{t(`mode.${scene.mode}`)}</th>
        {sides.map(
          (side) =>
            <th scope="col" class={sideClass(scene, side)}>
              <i class="side-mark" /><bdi>{sideName(scene, side)}</bdi>
            </th>,
        )}
      </tr>
    </thead>
    <tbody>
      {hands.map(row)}
      {
        !scene.ended &&
        <tr>
          <th scope="row"><b>{hands.length + 1}</b> {t("table.in_play")}</th>
          {unsettled.map((points) => <td>{points ? signed(points) : ""}</td>)}
        </tr>
      }
      {Array.from({ length: lines - hands.length - Number(!scene.ended) }, () => blank)}
    </tbody>
    <tfoot>
      <tr>
        <th scope="row">{t("table.total")}</th>
        {sides.map((side) => <td>{score[side]}</td>)}
      </tr>
    </tfoot>
  </table>;
}

export const signed = (points: number) => (points < 0 ? `−${-points}` : `+${points}`);
