/** One player's place at the table: who they are, their clock, their tiles and their passes. */

import type { Scene, Sitter } from "./scene";
import { Face } from "../faces/face";
import { hasString, t } from "../i18n/index";
import { Tile } from "../tiles/tile";
import { Icon } from "../ui/icon";
import { useLayoutEffect, useRef } from "../view";
import { useCountdown } from "../ui/countdown";
import { inPairs, sideClass, spoken } from "./scene";

/** Until then another player's clock is only a ring, and leaves their face in sight. */
const COUNTED_MS = 10_000;
const TWO_DIGITS_MS = 99_000;
const HURRY_MS = 6000;
const MOST_BACKS = 7;
const SHORT_PX = 200;
const TINY_PX = 150;

type PlaceProps = { scene: Scene; seat: number; at: string[]; lacks: number[]; speaking: boolean; onPress?(): void };

/**
 * `at` is an edge of the table, or the two that meet at a corner. `onPress` is a short cut for a
 * pointer; by keyboard, the table's bar leads to the same menu.
 */
export function Place({ scene, seat, at, lacks, speaking, onPress }: PlaceProps) {
  const sitter = scene.sitters[seat];
  const side = scene.traits.sides[seat];
  const playing = scene.turn === seat;
  const absent = sitter.away || sitter.offline;
  const call = callOf(scene, seat);
  const note = noteOn(sitter);
  const flank = !at.includes("top") && !at.includes("bottom");
  const place = useHeightMark(flank);
  const plain = sitter.bot || sitter.program ? <Icon name="bot" /> : initial(sitter.name);
  // Faces must not take the link from the first tiles.
  const dealt = scene.counts.some(Boolean) || scene.hands.length > 0;
  const classes = [
    ...at.map((edge) => `at-${edge}`),
    flank && "flank",
    sideClass(scene, side),
    playing && "playing",
    absent && "absent",
    call && "calling",
    speaking && "speaking",
    seat === scene.you && "mine",
  ];
  return <div
    class={`place ${classes.filter(Boolean).join(" ")}`}
    ref={place}
    role="group"
    aria-label={describe(scene, seat)}
  >
    <div
      class={`place-face ${playing && scene.clock ? "timed" : ""} ${onPress ? "pressable" : ""}`}
      data-seat={seat}
      aria-hidden="true"
      onClick={onPress}
    >
      <span>{dealt ? <Face player={sitter.program ? null : sitter.player} botSeat={sitter.bot ? seat : undefined}>{plain}</Face> : plain}</span>
      {playing && scene.clock && <Clock {...scene.clock} mine={seat === scene.you} />}
      {scene.counts[seat] > 0 && <b class="place-count">{scene.counts[seat]}</b>}
    </div>
    <div class="place-label">
      <div class={`place-name ${scene.score.length > 2 ? "with-score" : ""}`}>
        <bdi>{sitter.name}</bdi>
        {note && <small>{note}</small>}
        {scene.score.length > 2 && <b>{t("table.points_short", { count: scene.score[side] })}</b>}
      </div>
      {call && <p class="place-call" key={call} aria-hidden="true">{call}</p>}
    </div>
    {seat !== scene.you && <Held scene={scene} seat={seat} lying={flank} />}
    {
      lacks.length > 0 &&
      !scene.ended &&
      <div
        class="place-lacks"
        role="img"
        aria-label={t("table.lacks", { numbers: lacks.join(", ") })}
      >
        <Icon name="close" />{lacks.map((number) => <b key={number}>{number}</b>)}
      </div>
    }
  </div>;
}

/** Keeps `data-height` on an element, for place.css. The oldest browsers have no container queries. */
function useHeightMark(wanted: boolean) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = ref.current;
    if (!wanted || !element) return;
    const observer = new ResizeObserver(([{ contentRect: { height } }]) => {
      element.dataset.height = height <= TINY_PX ? "tiny" : height <= SHORT_PX ? "short" : "full";
    });
    observer.observe(element);
    return () => {
      observer.disconnect();
      delete element.dataset.height;
    };
  }, [wanted]);
  return ref;
}

const initial = (name: string) =>
  ([...name].find((letter) => /[\p{L}\p{N}]/u.test(letter)) ?? "•").toUpperCase();

function noteOn({ away, offline, bot, program, rating }: Sitter) {
  if (away) return t("table.away");
  if (offline) return t("table.reconnecting");
  if (program) return t("table.program");
  if (bot) return hasString(`table.bot.${bot}`) ? t(`table.bot.${bot}`) : t("table.bot");
  return rating;
}

function describe(scene: Scene, seat: number) {
  const { traits, you, sitters, counts, turn } = scene;
  const partner = you !== null && inPairs(scene) && traits.sides[seat] === traits.sides[you];
  return [
    sitters[seat].name,
    seat === you ? t("you") : partner && t("table.partner"),
    sitters[seat].bot && t("table.bot"),
    sitters[seat].program && t("table.program"),
    t("table.tiles", { count: counts[seat] }),
    turn === seat && t("table.to_play"),
  ]
    .filter(Boolean)
    .join(", ");
}

/** A pass stays up through the next play, or a quick bot would hide it before it was read. */
function callOf({ moves, turn, ended }: Scene, seat: number) {
  const movers = moves.map((move) => move.seat);
  const latest = movers.lastIndexOf(seat);
  if (latest < 0 || ended) return null;
  if (moves[latest].move === "cede") return latest === moves.length - 1 ? t("table.cede_call") : null;
  if (moves[latest].move === "draw") {
    let count = 1;
    while (moves[latest - count]?.move === "draw") count++;
    return t("table.drew", { count });
  }
  const since = moves.slice(latest + 1, -1);
  const fresh = turn !== seat && since.every(({ move }) => move === "pass");
  return moves[latest].move === "pass" && fresh ? t("table.pass_call") : null;
}

function Clock({ deadline, length, mine }: { deadline: number; length: number; mine: boolean }) {
  const left = Math.min(useCountdown(deadline), length);
  return <span
    class={`place-clock ${left < HURRY_MS ? "hurry" : ""}`}
    style={{ "--left": `${left / length}turn` }}
  >
    {left < (mine ? TWO_DIGITS_MS : COUNTED_MS) && <b>{Math.ceil(left / 1000)}</b>}
  </span>;
}

function Held({ scene, seat, lying }: { scene: Scene; seat: number; lying: boolean }) {
  const open = scene.open[seat];
  if (!open) {
    const backs = Array.from({ length: Math.min(scene.counts[seat], MOST_BACKS) });
    return <div class="place-tiles">
      {backs.map(() => <Tile lying={lying} />)}
    </div>;
  }
  const colored = scene.traits.max_pip > 6;
  const crowd = open.length > 24 ? "heap" : open.length > 8 ? "many" : "";
  return <div class={`place-tiles open ${crowd}`}>
    {open.map(
      (tile) =>
        <Tile
          key={tile}
          tile={tile}
          lying={lying}
          colored={colored}
          label={spoken(tile)}
        />,
    )}
  </div>;
}
