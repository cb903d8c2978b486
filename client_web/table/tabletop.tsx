/** The table itself: its places, the line, the stock and whatever is laid over them. */

import type { Children } from "../view";
import type { Choice } from "./line";
import type { Scene } from "./scene";
import { t } from "../i18n/index";
import { endsSum, layLine } from "../tiles/layout";
import { Tile } from "../tiles/tile";
import { Line } from "./line";
import { Place } from "./place";
import { passedOn } from "./scene";

interface TabletopProps {
  scene: Scene;
  /** Whether a hand's count shares the screen. */
  counted?: boolean;
  choice?: Choice | null;
  talk?: Record<number, string>;
  corner?: Children;
  onSeat?(seat: number): (() => void) | undefined;
  children?: Children;
}

/**
 * `corner` sits beside the nearest place; `children` lie over the table. `onSeat` gives what a press
 * on that seat's face does, if anything.
 */
export function Tabletop({ scene, counted = Boolean(scene.ended), choice, talk = {}, corner, onSeat, children }: TabletopProps) {
  const { sitters, bottom, traits } = scene;
  const lacks = passedOn(scene);
  const place = (seat: number, at: string) =>
    <Place
      key={seat}
      scene={scene}
      seat={seat}
      at={at}
      lacks={lacks[seat]}
      says={talk[seat]}
      onPress={onSeat?.(seat)}
    />;

  const fromLeft = sitters.slice(1).map((_, step) => (bottom + step + 1) % sitters.length);
  if (!traits.clockwise) fromLeft.reverse();
  const flanked = fromLeft.length > 2;
  const far = flanked ? fromLeft.slice(1, -1) : fromLeft;
  const near = [
    bottom === scene.you && "seated",
    (scene.stockCount || traits.scores_ends) && "with-note",
  ];
  return <section class={`tabletop ${far.length === 3 ? "six-seats" : ""}`} aria-label={t("table.title")}>
    <div class="felt tabletop-felt" />
    {flanked && place(fromLeft[0], "left")}
    <div class={`tabletop-far far-${far.length}`}>{far.map((seat) => place(seat, "top"))}</div>
    {flanked && place(fromLeft[fromLeft.length - 1], "right")}
    <Line scene={scene} choice={choice} counted={counted} />
    <div class={`tabletop-near ${near.filter(Boolean).join(" ")}`}>
      <div class="tabletop-corner"><Stock scene={scene} /></div>
      {place(bottom, "bottom")}
      <div class="tabletop-corner">
        {traits.scores_ends && <Sum scene={scene} />}{corner}
      </div>
    </div>
    {children}
  </section>;
}

function Stock({ scene: { stockCount, traits } }: { scene: Scene }) {
  if (!stockCount) return null;
  return <p class="tabletop-note stock">
    <span class="stock-pile"><Tile /><Tile /><Tile /></span>
    <span><b>{stockCount}</b> {traits.draws ? t("table.stock") : t("table.dorme")}</span>
  </p>;
}

function Sum({ scene }: { scene: Scene }) {
  const line = layLine(
    scene.moves.map(({ move }) => move),
    Infinity,
  );
  if (!line.arms) return null;
  const sum = endsSum(line);
  return <p class={`tabletop-note ends-sum ${sum && sum % 5 === 0 ? "scores" : ""}`}>
    <span><b>{sum}</b> {t("table.ends_sum")}</span>
  </p>;
}
