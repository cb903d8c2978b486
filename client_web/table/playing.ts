/** The player's side of a turn: the order of their tiles, the one in hand, and what is sent. */

import type { Snapshot } from "../protocol";
import { recall, remember } from "../app/storage";
import { t } from "../i18n/index";
import { move } from "../net/table";
import { layLine } from "../tiles/layout";
import { halves, laying } from "../tiles/notation";
import { buzz } from "../ui/buzz";
import { toast } from "../ui/toast";
import { useState } from "../view";
import { SLIDE_MS, launchFrom } from "./motion";
import { sound } from "./sound";
import { usePassesItself } from "./turn";

export type Playing = ReturnType<typeof usePlaying>;

/** As much of a snapshot as choosing a move needs. */
type Turn = Pick<Snapshot, "legal" | "tiles" | "ends" | "moves" | "traits" | "ply" | "commitment" | "paused">;

/**
 * @param send Makes the move; at a live table, unless given.
 * @param maySlam Whether a tile may be slammed now. If not, it is laid like any other.
 */
export function usePlaying(
  snapshot: Turn,
  pending: string | null,
  send: (move: string, slam: boolean) => void = move,
  maySlam = false,
) {
  const { legal, ply, commitment } = snapshot;
  const active = legal.length > 0 && !snapshot.paused && pending === null;
  const [arranged, setArranged] = useState(() => Object(recall("rack")));
  const [lifted, setLifted] = useState<{ tile: string; ply: number; dragging: boolean } | null>(
    null,
  );

  const held = snapshot.tiles.filter((tile) => tile !== laying(pending ?? "")?.tile);
  const order: string[] = arranged.commitment === commitment && Array.isArray(arranged.order) ? arranged.order : [];
  const tiles = [...new Set([...order, ...held])].filter((tile) => held.includes(tile));
  function arrange(order: string[]) {
    setArranged({ commitment, order });
    remember("rack", { commitment, order });
  }

  const fits = (tile: string) => legal.some((move) => laying(move)?.tile === tile);
  const chosen = active && lifted?.ply === ply && fits(lifted.tile) ? lifted : null;
  // The tile that will be slammed when it is played.
  const [raising, setRaising] = useState<{ tile: string; ply: number } | null>(null);
  const raised = active && raising?.ply === ply ? raising.tile : null;
  function cancel() {
    setLifted(null);
    setRaising(null);
  }

  function play(chosenMove: string, forceful = false) {
    const tile = laying(chosenMove)?.tile;
    const slam = maySlam && tile !== undefined && (forceful || tile === raised);
    if (tile) {
      launchFrom(
        document.querySelector(".rack-ghost") ??
          document.querySelector(`.rack [data-tile="${tile}"]`),
      );
      sound(slam ? "slam" : "clack", SLIDE_MS);
    }
    cancel();
    send(chosenMove, slam);
  }

  function pick(tile: string, forceful = false) {
    if (pending !== null) return;
    if (!active || !fits(tile)) return toast(whyNot(snapshot));
    const moves = distinctMoves(snapshot, tile);
    if (moves.length === 1) return play(moves[0], forceful);
    const putBack = chosen?.tile === tile && !chosen.dragging && !forceful;
    setLifted(putBack ? null : { tile, ply, dragging: false });
    setRaising(forceful && maySlam ? { tile, ply } : null);
  }

  const passesItself = usePassesItself(snapshot, pending);

  return {
    tiles,
    deal: commitment,
    active,
    passesItself,
    chosen: chosen?.tile ?? null,
    dragging: chosen?.dragging ?? false,
    options: chosen ? distinctMoves(snapshot, chosen.tile) : [],
    raised,
    fits,
    play,
    pick,
    cancel,
    arrange,
    lift(tile: string) {
      if (!lifted?.dragging || lifted.ply !== ply) setLifted({ tile, ply, dragging: true });
    },
    /** Answers whether the tile can be slammed. */
    raise(tile: string) {
      if (!maySlam) return false;
      setRaising({ tile, ply });
      buzz([25]);
      return true;
    },
    drop(tile: string, target: string | undefined, flicked: boolean) {
      cancel();
      if (active && target && legal.includes(target)) play(target, flicked);
      else pick(tile, flicked || tile === raised);
    },
    reorder(tile: string, index: number) {
      const others = tiles.filter((other) => other !== tile);
      arrange([...others.slice(0, index), tile, ...others.slice(index)]);
    },
    sort: () =>
      arrange(
        [...tiles].sort((a, b) => halves(b)[0] - halves(a)[0] || halves(b)[1] - halves(a)[1]),
      ),
  };
}

/**
 * A tile's moves that differ in effect. Between two ends that are alike it takes the shorter arm,
 * which keeps the line in the middle of the table.
 */
function distinctMoves({ legal, moves, traits }: Turn, tile: string) {
  const own = legal.filter((move) => laying(move)?.tile === tile);
  const { arms } = layLine(
    moves.map(({ move }) => move),
    Infinity,
  );
  if (own.length < 2 || !arms) return own;
  const { L: left, R: right } = arms;
  if (left.number !== right.number || (traits.scores_ends && left.double !== right.double))
    return own;
  return [own[-left.x < right.x ? 0 : 1]];
}

/** Why a tile cannot be played now. */
export function whyNot({ paused, legal, ends }: Turn) {
  if (paused) return t("error.paused");
  if (!legal.length) return t("error.not_your_turn");
  if (!ends) return t("table.why.opening", { tile: legal[0] });
  return ends[0] === ends[1]
    ? t("table.why.no_fit.alike", { number: ends[0] })
    : t("table.why.no_fit", { left: ends[0], right: ends[1] });
}
