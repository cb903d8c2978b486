/** A hand's end, itemised: every hand face up, and the working behind each point. */

import type { Bonus, Contest, HandEnded } from "../protocol";
import type { Scene } from "./scene";
import { t } from "../i18n/index";
import { Tile } from "../tiles/tile";
import { Icon } from "../ui/icon";
import { seatName, sideClass, sideName, spoken, worded } from "./scene";
import { bonusName, endingName, signed } from "./scoreboard";

type Ended = Omit<HandEnded, "type" | "proof">;

export function HandCount({ scene, hand }: { scene: Scene; hand: Ended }) {
  const { winner, count } = hand;
  const { sides, max_pip, draws } = scene.traits;
  const plainWorth = count.extras.reduce((rest, { points }) => rest - points, hand.points);
  const faces = (tiles: readonly string[]) =>
    tiles.map(
      (tile) => <Tile tile={tile} colored={max_pip > 6} label={spoken(tile)} />,
    );

  const row = (seat: number) =>
    <tr
      class={`${sideClass(scene, sides[seat])} ${count.counted.includes(seat) ? "counted" : ""}`}
    >
      <th scope="row">
        <span>
          <i class="side-mark" /><bdi>{seatName(scene, seat)}</bdi>
          {seat === winner && <span role="img" aria-label={t("table.count.winner")}><Icon name="crown" /></span>}
        </span>
      </th>
      <td class="count-tiles">
        {hand.tiles[seat].length ? faces(hand.tiles[seat]) : <small>{t("table.count.out")}</small>}
      </td>
      <td class="count-pips">{count.pips[seat]}</td>
    </tr>;

  return <div class="count">
    <header>
      <h2>{endingName(scene, hand)}</h2>
      <Award scene={scene} hand={hand} />
    </header>
    <table aria-label={t("table.count.held")}>
      {sides.map((_, step) => row((scene.bottom + step) % sides.length))}
    </table>
    <dl>
      {count.contest && <Verdict scene={scene} contest={count.contest} />}
      {winner !== null && !count.losses.length && !count.bruk && item(working(scene, hand), signed(plainWorth))}
      {count.extras.map(({ kind, points }) => item(t(`table.count.extra.${kind}`), signed(points)))}
      {count.bruk && item(t("table.count.bruk"), "0")}
      {count.losses.map(
        (lost, seat) =>
          lost > 0 &&
          item(
            t("table.count.loses", { name: seatName(scene, seat), pips: count.pips[seat] }),
            signed(-lost),
          ),
      )}
      {merged(hand.bonuses).map(({ kind, seat, points }) =>
        item(`${bonusName(scene, kind)} · ${seatName(scene, seat)}`, signed(points)),
      )}
    </dl>
    {
      hand.stock.length > 0 &&
      <p class="count-stock">
        <small>{draws ? t("table.stock") : worded(scene, "table.dorme")}</small>{faces(hand.stock)}
      </p>
    }
  </div>;
}

const item = (what: string, value: string) =>
  <div>
    <dt>{what}</dt>
    <dd>{value}</dd>
  </div>;

/** All that the winning side took from the hand, its bonuses included. */
function Award({ scene, hand }: { scene: Scene; hand: Ended }) {
  if (hand.winner === null) return <p class="count-award">{worded(scene, "table.count.void")}</p>;
  const { sides } = scene.traits;
  const side = sides[hand.winner];
  const earned = hand.bonuses.filter(({ seat }) => sides[seat] === side);
  const total = earned.reduce((sum, { points }) => sum + points, hand.points);
  return <p class={`count-award ${sideClass(scene, side)}`}>
    {hand.count.bruk ? <b>{t("table.bruk")}</b> : <><bdi>{sideName(scene, side)}</bdi> <b>{signed(total)}</b></>}
  </p>;
}

function working(scene: Scene, hand: Ended) {
  const { counted, pips, rounded, doubled } = hand.count;
  const seats = scene.sitters.map((_, step) => (scene.bottom + step) % pips.length);
  const terms = seats.filter((seat) => counted.includes(seat)).map((seat) => pips[seat]);
  const total = terms.reduce((sum, term) => sum + term, 0);
  const sum = terms.length > 1 ? `${terms.join(" + ")} = ${total}` : total;
  return [
    terms.length ? t("table.count.pips", { sum }) : endingName(scene, hand),
    rounded && t("table.count.rounded"),
    doubled && t("table.count.doubled"),
  ]
    .filter(Boolean)
    .join(", ");
}

/** How a block was decided. */
function Verdict({ scene, contest: { by, groups, weights, recount, tie, blocker } }: { scene: Scene; contest: Contest }) {
  const named = (group: number[]) =>
    group.length > 1 ? sideName(scene, scene.traits.sides[group[0]]) : seatName(scene, group[0]);
  const against = (values: number[]) =>
    groups
      .map((group, index) => `${named(group)} ${values[index]}`)
      .join(` ${t("table.count.against")} `);
  return <div class="count-contest">
    <dt>{t(`table.count.by.${by}`)}</dt>
    <dd>
      {groups.length === 2 && <><b>{against(weights)}.</b> </>}
      {t("table.count.blocker", { name: scene.sitters[blocker].name })}
      {recount && ` ${t("table.count.recount", { weights: against(recount) })}`}
      {tie && tie !== "recount" && ` ${t(`table.count.tie.${tie}`)}`}
    </dd>
  </div>;
}

/** One line for each seat's bonuses of one kind. */
function merged(bonuses: readonly Bonus[]) {
  const lines = new Map<string, Bonus>();
  for (const bonus of bonuses) {
    const key = `${bonus.kind} ${bonus.seat}`;
    lines.set(key, { ...bonus, points: bonus.points + (lines.get(key)?.points ?? 0) });
  }
  return [...lines.values()];
}
