/** The table itself: its places, the line, the stock and whatever is laid over them. */

import type { Remark } from "../talk/speech";
import type { Children } from "../view";
import type { Choice } from "./line";
import type { Scene } from "./scene";
import { t } from "../i18n/index";
import { endsSum, layLine } from "../tiles/layout";
import { Tile } from "../tiles/tile";
import { Line } from "./line";
import { Place } from "./place";
import { passedOn, sideClass, worded } from "./scene";
import { useWide } from "./stage";

const CORNERS = [["left"], [], ["right"]];

interface TabletopProps {
  scene: Scene;
  /** Whether a hand's count shares the screen. */
  counted?: boolean;
  choice?: Choice | null;
  /** Whether three rivals and partners share the far edge, which leaves the line the table's whole width. */
  abreast?: boolean;
  remark?: Remark;
  corner?: Children;
  /** Sits beside the nearest place, or in its stead where there is no room for both. */
  verdict?: Children;
  onSeat?(seat: number): (() => void) | undefined;
  children?: Children;
}

/**
 * `corner` sits beside the nearest place; `children` lie over the table. `onSeat` gives what a press
 * on that seat's face does, if anything.
 */
export function Tabletop({ scene, counted = Boolean(scene.ended), choice, abreast, remark, corner, verdict, onSeat, children }: TabletopProps) {
  const { sitters, bottom, traits } = scene;
  const lacks = passedOn(scene);
  const place = (seat: number, ...at: string[]) =>
    <Place
      key={seat}
      scene={scene}
      seat={seat}
      at={at}
      lacks={lacks[seat]}
      speaking={remark?.seat === seat}
      onPress={onSeat?.(seat)}
    />;

  const fromLeft = sitters.slice(1).map((_, step) => (bottom + step + 1) % sitters.length);
  if (!traits.clockwise) fromLeft.reverse();
  const flanked = fromLeft.length > 2 && !abreast;
  const far = flanked ? fromLeft.slice(1, -1) : fromLeft;
  // Only the wide shape has the score in sight apart from the bar, until a count needs the column.
  const aloft = useWide() && remark !== undefined && remark.seat !== bottom && !counted;
  const near = [
    bottom === scene.you && "seated",
    remark && !aloft && "under-speech",
    remark && !aloft && scene.clock && scene.turn === bottom && "clock-aside",
    (scene.stockCount || traits.scores_ends) && "with-note",
  ];
  const shape = abreast ? "abreast" : far.length === 3 ? "six-seats" : "";
  return <section class={`tabletop ${shape} ${aloft ? "speech-aloft" : ""}`} aria-label={t("table.title")}>
    <div class="felt tabletop-felt" />
    {flanked && place(fromLeft[0], "left")}
    <div class={`tabletop-far ${abreast ? "" : `far-${far.length}`}`}>{far.map((seat, index) => place(seat, "top", ...(abreast ? CORNERS[index] : [])))}</div>
    {flanked && place(fromLeft[fromLeft.length - 1], "right")}
    <Line scene={scene} choice={choice} counted={counted} />
    <div class={`tabletop-near ${near.filter(Boolean).join(" ")}`}>
      <div class="tabletop-corner"><Stock scene={scene} /></div>
      <div class="tabletop-middle">{verdict}{place(bottom, "bottom")}</div>
      <div class="tabletop-corner">
        {traits.scores_ends && <Sum scene={scene} />}{corner}
      </div>
    </div>
    {remark && <Speech key={`${remark.seat} ${remark.words}`} scene={scene} remark={remark} fromLeft={fromLeft} />}
    {children}
  </section>;
}

type SpeechProps = { scene: Scene; remark: Remark; fromLeft: number[] };

/** speech.css finds it room off the line and the score. */
function Speech({ scene, remark: { seat, words }, fromLeft }: SpeechProps) {
  const along = fromLeft.length > 1 ? fromLeft.indexOf(seat) / (fromLeft.length - 1) : 0.5;
  return <p class={`speech ${sideClass(scene, scene.traits.sides[seat])}`} style={{ "--along": along }}>
    <span><b><bdi>{scene.sitters[seat].name}</bdi></b> <bdi>{words}</bdi></span>
  </p>;
}

function Stock({ scene }: { scene: Scene }) {
  const { stockCount, traits } = scene;
  if (!stockCount) return null;
  return <p class="tabletop-note stock">
    <span class="stock-pile"><Tile /><Tile /><Tile /></span>
    <span><b>{stockCount}</b> {traits.draws ? t("table.stock") : worded(scene, "table.dorme")}</span>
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
