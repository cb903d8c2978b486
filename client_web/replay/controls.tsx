/** The replay's transport: moves, hands, autoplay, and whose eyes it is seen through. */

import type { Replay } from "../protocol";
import type { Scene } from "../table/scene";
import type { Children } from "../view";
import type { Position } from "./timeline";
import { t } from "../i18n/index";
import { laying } from "../tiles/notation";
import { Icon } from "../ui/icon";
import { useEffect, useLayoutEffect, useState } from "../view";
import { handoversAt } from "./seating";
import { step } from "./timeline";

const MOVE_MS = 1100;
const COUNT_MS = 4000;

interface ControlsProps {
  replay: Replay;
  scene: Scene;
  position: Position;
  seek(to: Position): void;
  eyes: number | null;
  onEyes(seat: number | null): void;
  children: Children;
}

export function Controls({ replay, scene, position, seek, eyes, onEyes, children }: ControlsProps) {
  const { hand, move } = position;
  const { moves } = replay.hands[hand];
  const [running, setRunning] = useState(false);
  const targets = {
    previous_hand: move > 0 ? { hand, move: 0 } : hand > 0 ? { hand: hand - 1, move: 0 } : null,
    previous: step(replay, position, -1),
    next: step(replay, position, 1),
    next_hand: move < moves.length ? { hand, move: moves.length } : step(replay, position, 1),
  };
  const go = (to: Position | null) => {
    setRunning(false);
    if (to) seek(to);
  };

  useEffect(() => {
    const { next } = targets;
    if (!running) return;
    if (!next) return setRunning(false);
    const timer = setTimeout(() => seek(next), scene.ended ? COUNT_MS : MOVE_MS);
    return () => clearTimeout(timer);
  }, [running, hand, move]);

  useLayoutEffect(() => {
    const keys: Record<string, Position | null> = {
      ArrowLeft: targets.previous,
      ArrowRight: targets.next,
      PageUp: targets.previous_hand,
      PageDown: targets.next_hand,
      Home: { hand: 0, move: 0 },
      End: { hand: Infinity, move: Infinity },
    };
    const keyed = (event: KeyboardEvent) => {
      const elsewhere =
        event.target instanceof Element && event.target.closest("input, select, dialog");
      if (!(event.key in keys) || elsewhere || event.altKey || event.ctrlKey || event.metaKey)
        return;
      event.preventDefault();
      go(keys[event.key]);
    };
    addEventListener("keydown", keyed);
    return () => removeEventListener("keydown", keyed);
  });

  const button = (
    name: keyof typeof targets,
    icon: "first" | "back" | "next" | "last",
  ) =>
    <button
      class="button icon"
      data-repeats
      aria-label={t(`replay.${name}`)}
      title={t(`replay.${name}`)}
      aria-disabled={!targets[name]}
      onClick={() => go(targets[name])}
    >
      <Icon name={icon} />
    </button>;
  const toggle = () => {
    if (!targets.next) seek({ hand: 0, move: 0 });
    setRunning(!running);
  };
  const handovers = handoversAt(replay.record, hand + 1, Math.max(move, 1));
  return <div class="replay-controls">
    {replay.disputed && <p class="replay-fault">{t("replay.disputed")}</p>}
    {handovers.length > 0 && <p class="replay-handover" role="note">{handovers.join(" ")}</p>}
    <div class="replay-track">
      <p role="status">{caption(replay, scene, position)}</p>
      <input
        type="range"
        aria-label={t("replay.move")}
        min="0"
        max={moves.length}
        value={move}
        onInput={(event) => go({ hand, move: Number(event.currentTarget.value) })}
      />
    </div>
    <div class="replay-steps">
      {button("previous_hand", "first")}{button("previous", "back")}
      <button
        class="button icon primary"
        aria-label={running ? t("replay.pause") : t("replay.play")}
        onClick={toggle}
      >
        <Icon name={running ? "pause" : "play"} />
      </button>
      {button("next", "next")}{button("next_hand", "last")}
    </div>
    <div class="replay-choices">
      <select
        class="field"
        aria-label={t("table.hand")}
        value={hand}
        onChange={(event) => go({ hand: Number(event.currentTarget.value), move: 0 })}
      >
        {replay.hands.map((_, index) => <option value={index}>{t("table.hand_number", { number: index + 1 })}</option>)}
      </select>
      <select
        class="field"
        aria-label={t("replay.view")}
        value={eyes ?? "all"}
        onChange={({ currentTarget: { value } }) => onEyes(value === "all" ? null : Number(value))}
      >
        <option value="all">{t("replay.view.all")}</option>
        {scene.sitters.map(({ name }, seat) => <option value={seat}>{t("replay.view.seat", { name })}</option>)}
      </select>
      {children}
    </div>
  </div>;
}

function caption({ hands }: Replay, { sitters }: Scene, { hand, move }: Position) {
  const played = hands[hand].moves[move - 1];
  if (!played) return <bdi>{t("replay.dealt")}</bdi>;
  const tile = laying(played.move)?.tile;
  // The name is set apart, so that it alone is cut short when there is no room.
  const [before, after] = t(`table.said.${tile ? "laid" : played.move}`, { name: "\n", tile }).split("\n");
  return <><span>{move}. {before}</span><bdi>{sitters[played.seat].name}</bdi><span>{after}</span></>;
}
