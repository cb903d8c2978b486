/** What joins a live table once its first tiles are there: the bots' words, the voice and the questions. */

import type { Snapshot } from "../protocol";
import type { Scene } from "../table/scene";
import type { Banter } from "./banter";
import { lastOf } from "../app/builtins";
import { bring } from "../app/lazy";
import { preferences } from "../app/preferences";
import { useBlocked } from "../friends/lists";
import { t } from "../i18n/index";
import { hasQuietHands, onEvents } from "../net/table";
import { spoken } from "../table/scene";
import { blocked, speak } from "../talk/speech";
import { useEffect } from "../view";
import { banterFor, greeting } from "./banter";
import { Questions } from "./questions";
import { fallSilent, sayAloud } from "./voice";

bring({ styles: ["extras/extras.css"], strings: ["extras"] });

/** A bot lets the tile land, and the shout go up, before it speaks. */
const BEAT_MS = 1100;

type ExtrasProps = { snapshot: Snapshot; scene: Scene; lines: { key: string; text: string }[] };

export function Extras({ snapshot, scene, lines }: ExtrasProps) {
  useBanter(snapshot);
  const latest = lastOf(lines);
  useEffect(() => {
    // A page that opens on a hand in play has had nothing announced.
    const dealt = snapshot.tiles.length > 0 && t("table.said.dealt", { tiles: snapshot.tiles.map(spoken).join(", ") });
    const text = latest?.text ?? dealt;
    if (text) sayAloud(text);
  }, [latest]);
  useEffect(() => fallSilent, []);
  const inCompany = snapshot.seats.some((seat, number) => seat?.player && number !== snapshot.you);
  return <>
    <Questions scene={scene} held={snapshot.tiles} />
    {inCompany && <Blocks />}
  </>;
}

function useBanter(snapshot: Snapshot) {
  useEffect(() => {
    let timer = 0;
    function voice(banter: Banter | null, table: Snapshot) {
      const { chat, botTalk } = preferences.value;
      if (!banter || !chat || !botTalk || (hasQuietHands(table) && table.turn !== null)) return;
      clearTimeout(timer);
      timer = setTimeout(() => speak({ seat: banter.seat, words: t(`banter.${banter.line}`) }), BEAT_MS);
    }
    const justBegun = !snapshot.result.hands.length && snapshot.moves.length < snapshot.seats.length;
    if (justBegun) voice(greeting({ ...snapshot, ply: 0 }), snapshot);
    const stop = onEvents((events, after) => voice(banterFor(events, after), after));
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [snapshot.table]);
}

/** Keeps the list of those whose slams are not shown. */
function Blocks() {
  const { data } = useBlocked();
  useEffect(() => blocked.set({ players: data?.players.map(({ player }) => player) ?? [] }), [data]);
  return null;
}
