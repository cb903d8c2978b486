/** A person's chosen face, or a bot's. This only draws: faces/fetching.ts finds what is wanted. */

import type { Face as Chosen } from "../protocol";
import type { Children } from "../view";
import type * as Art from "./art";
import { Channel, Store, useStore } from "../app/store";
import { useEffect, useMemo } from "../view";

export const known = new Store({
  faces: {} as Record<string, Chosen | null>,
  art: null as typeof Art | null,
});

/** Told of each face that comes on screen: the player's id, or null for a bot. */
export const wanted = new Channel<[player: string | null]>();

type FaceProps = { player?: string | null; botSeat?: number; children: Children };

/** `children` stand in for it while it is fetched, and for someone who has chosen none. */
export function Face({ player, botSeat, children }: FaceProps) {
  const { faces, art } = useStore(known);
  const isBot = botSeat !== undefined;
  useEffect(() => void ((player || isBot) && wanted.tell(player ?? null)), [player, isBot]);
  const chosen = faces[player ?? ""];
  const drawn = useMemo(() => (isBot ? art?.robot(botSeat) : chosen && art?.portrait(chosen)), [art, botSeat, chosen]);
  return drawn ?? children;
}
