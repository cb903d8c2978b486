/** The shout that goes with a bonus, a hand's end or a lisa. */

import type { Bonus, Event, HandResult } from "../protocol";
import type { Scene } from "./scene";
import { lastOf } from "../app/builtins";
import { t } from "../i18n/index";
import { laying } from "../tiles/notation";
import { useEffect, useState } from "../view";
import { LisaMoment } from "./lisa";
import { routName, sideClass } from "./scene";
import { bonusName, endingName, isBruk, signed } from "./scoreboard";

const SHOWN_MS = 2000;
const LISA_SHOWN_MS = 3000;
const SPARKS = 14;

export type Shout = { word: string; points: number; by: string; side: string; grand: boolean; lisa?: boolean };

/** The one thing most worth shouting about among these. */
export function shoutFor(
  scene: Scene,
  bonuses: readonly Bonus[],
  ended: HandResult | null,
  rout: string | null,
): Shout | null {
  const by = (seat: number | null) =>
    seat === null
      ? { by: "", side: "" }
      : { by: scene.sitters[seat].name, side: sideClass(scene, scene.traits.sides[seat]) };
  // A premio comes with any early hand, so the way in which the hand was won is shouted instead.
  const quiet = ({ kind }: Bonus) => kind === "premio" || kind === "block";
  const bonus = lastOf(bonuses.filter((each) => !quiet(each)));
  if (rout) return { word: rout, points: 0, ...by(null), grand: true, lisa: true };
  if (bonus && !(ended && bonus.kind === "cinco")) {
    const word = bonusName(scene, bonus.kind);
    return { word, points: bonus.points, ...by(bonus.seat), grand: bonus.kind !== "cinco" };
  }
  if (!ended) return null;
  if (isBruk(scene, ended)) return { word: t("table.bruk"), points: 0, ...by(ended.winner), grand: true };
  const grand = ended.batida !== null && ended.batida !== "simples";
  const points = ended.bonuses.filter(quiet).reduce((sum, each) => sum + each.points, ended.points);
  return { word: endingName(scene, ended), points, ...by(ended.winner), grand };
}

export function momentOf(scene: Scene, events: readonly Event[]) {
  const end = events.find((event) => event.type === "match_ended");
  return shoutFor(
    scene,
    events.filter((event) => event.type === "bonus"),
    events.find((event) => event.type === "hand_ended") ?? null,
    end ? routName(scene.mode, end) : null,
  );
}

export function Moment({ scene, shout }: { scene: Scene; shout: Shout | null }) {
  const [over, setOver] = useState<Shout | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setOver(shout), shout?.lisa ? LISA_SHOWN_MS : SHOWN_MS);
    return () => clearTimeout(timer);
  }, [shout]);
  if (!shout || shout === over) return null;
  const { word, points, by, side, grand } = shout;
  if (shout.lisa) return <LisaMoment scene={scene} word={word} />;
  const spark = (_: unknown, index: number) =>
    <i
      style={{ "--turn": `${index / SPARKS}turn`, "--far": `${110 + (index % 3) * 35}px` }}
    />;
  // The left arm runs up the table and the right arm down it; the shout keeps off the last play.
  const low = laying(lastOf(scene.moves)?.move ?? "")?.end === "L";
  return <div
    class={`moment ${grand ? "grand" : ""} ${low ? "low" : ""} ${side}`}
    key={`${word} ${by} ${points}`}
    aria-hidden="true"
  >
    {grand && Array.from({ length: SPARKS }, spark)}
    <strong class="sign">{t("table.shout", { word })}</strong>
    {by && <p><bdi>{by}</bdi> {points > 0 && <b>{signed(points)}</b>}</p>}
  </div>;
}
