/** The sound, the shout and the screen reader's line that go with each update. */

import type { Event, Moved, Snapshot } from "../protocol";
import type { Scene } from "./scene";
import { preferences } from "../app/preferences";
import { t } from "../i18n/index";
import { onEvents, table } from "../net/table";
import { isUnwelcome } from "../talk/speech";
import { laying } from "../tiles/notation";
import { buzz } from "../ui/buzz";
import { useLayoutEffect, useState } from "../view";
import { momentOf } from "./moment";
import { JOLT_MS, SLIDE_MS, afterMotion } from "./motion";
import { liveScene, sideName, sidesInOrder, spoken, spokenMove } from "./scene";
import { bonusName, endingName, signed } from "./scoreboard";
import { sound } from "./sound";

const KEPT_ANNOUNCEMENTS = 6;

/** The slide of a hand's last tile, and a beat in which to see where it went. */
const LAST_TILE_MS = SLIDE_MS + 250;

/**
 * Sounds each update, and gives its moment, the tile just slammed and the latest lines for a screen reader.
 * While a hand's last tile is on its way, `landing` holds what the table goes on showing in place of the hand's end.
 */
export function useEventCues() {
  const [landing, setLanding] = useState<Pick<Snapshot, "result" | "last_hand"> | null>(null);
  const [moment, setMoment] = useState<ReturnType<typeof momentOf>>(null);
  const [slammed, setSlammed] = useState<string | null>(null);
  const [lines, setLines] = useState<{ key: string; text: string }[]>([]);
  useLayoutEffect(
    () =>
      onEvents((events, after, before) => {
        if (after.status === "waiting") return;
        const scene = liveScene(after, table.value.presence.offline, null);
        for (const event of events) soundOf(event, after);
        const laid = events.find(laysTile);
        if (laid) setSlammed(isSlam(laid, after) ? (laying(laid.move)?.tile ?? null) : null);
        const fresh = momentOf(scene, events);
        if (events.some(({ type }) => type === "hand_ended") && laid) {
          setLanding({ result: before.result, last_hand: null });
          afterMotion(LAST_TILE_MS + (isSlam(laid, after) ? JOLT_MS : 0), () => {
            setLanding(null);
            setMoment(fresh);
          });
        } else if (fresh || events.some(({ type }) => type === "dealt")) setMoment(fresh);
        const said = events.map((event) => inWords(event, scene, after));
        if (after.legal.length && after.ends && after.ply !== before.ply) {
          said.push(t("table.said.your_turn", { left: after.ends[0], right: after.ends[1] }));
        } else if (after.legal.length && !before.legal.length) said.push(t("table.you_open"));
        const text = said.filter(Boolean).join(" ");
        if (text)
          setLines((old) => [...old, { key: `${after.seq}`, text }].slice(-KEPT_ANNOUNCEMENTS));
      }),
    [],
  );
  return { moment, lines, landing, slammed };
}

const laysTile = (event: Event): event is Moved => event.type === "moved" && Boolean(laying(event.move));

/** A bot slams the tile that it goes out with, and no other. */
function isSlam({ seat, slam }: Moved, { seats, counts }: Snapshot) {
  const slammed = slam || (Boolean(seats[seat]?.bot) && counts[seat] === 0);
  return slammed && preferences.value.slams && !isUnwelcome(seats[seat]?.player);
}

function soundOf(event: Event, after: Snapshot) {
  const { you, traits } = after;
  if (event.type === "dealt") sound("shuffle");
  if (event.type === "bonus") sound("bonus", SLIDE_MS);
  if (event.type === "match_ended") {
    const deserted = event.ratings.some((change) => change.seat === you && change.deserted);
    sound(you === null || (traits.sides[you] === event.winner && !deserted) ? "win" : "lose", 2 * SLIDE_MS);
  }
  if (event.type !== "moved") return;
  if (event.move === "pass") sound("knock");
  else if (event.move === "draw") sound("draw");
  // The player's own tile sounded as it left their hand.
  else if (event.seat !== you || event.auto) sound(isSlam(event, after) ? "slam" : "clack", SLIDE_MS);
  if (isSlam(event, after)) afterMotion(SLIDE_MS, () => buzz([90]));
}

function inWords(event: Event, scene: Scene, after: Snapshot) {
  const score = () =>
    sidesInOrder(scene)
      .map((side) => `${sideName(scene, side)} ${scene.score[side]}`)
      .join(", ");
  switch (event.type) {
    case "dealt":
      return event.tiles.length
        ? t("table.said.dealt", { tiles: event.tiles.map(spoken).join(", ") })
        : "";
    case "moved":
      if (event.tile) return t("table.said.drawn", { tile: spoken(event.tile) });
      return spokenMove(scene, event) + (isSlam(event, after) ? ` ${t("talk.slam")}` : "");
    case "bonus":
      return `${bonusName(scene, event.kind)}, ${scene.sitters[event.seat].name}, ${signed(event.points)}.`;
    case "hand_ended":
      return `${endingName(scene, event)}. ${event.count.bruk ? `${t("table.bruk")}. ` : ""}${score()}.`;
    case "match_ended":
      return event.winner === null
        ? t("table.result.drawn")
        : t("table.said.won", { name: sideName(scene, event.winner) });
    default:
      return "";
  }
}
