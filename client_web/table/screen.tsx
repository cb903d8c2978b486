/** A match in play or just finished, for a player or a spectator. */

import type * as Extras from "../extras/extras";
import type { SeatInfo, Snapshot } from "../protocol";
import type { Scene } from "./scene";
import type { Children } from "../view";
import { bring, lazy, whole } from "../app/lazy";
import { usePreferences } from "../app/preferences";
import { useStore } from "../app/store";
import { t } from "../i18n/index";
import { send } from "../net/connection";
import { hasQuietHands, move, useTable } from "../net/table";
import { HostButton } from "../room/host-menu";
import { SeatMenu, hasMenu } from "../room/seat-menu";
import { Chat, ChatButton, useSpeech } from "../talk/chat";
import { laying } from "../tiles/notation";
import { Tile } from "../tiles/tile";
import { FixtureLine } from "../tournaments/clock";
import { Icon } from "../ui/icon";
import { useEffect, useRef, useState } from "../view";
import { useWakeLock } from "./awake";
import { Between } from "./between";
import { HandCount } from "./count";
import { useEventCues } from "./cues";
import { DealMark } from "./deals/mark";
import { notes } from "./deals/witness";
import { Dock } from "./dock";
import { MenuButton, SoundButton } from "./menu";
import { Moment } from "./moment";
import { usePlaying } from "./playing";
import { PracticeButtons, useHint } from "./practice";
import { liveScene, metTooOften, sitter } from "./scene";
import { SkillLine } from "./skill-line";
import { Stage, useUprightPhone, useWide } from "./stage";
import { Tabletop } from "./tabletop";

bring({ styles: ["table/styles/dock.css"] });

const Counter = lazy(() => import("../extras/counter"), "Counter");

/** `children` are notes, such as a tip or a request for a seat. */
export function TableScreen({ snapshot, children }: { snapshot: Snapshot; children?: Children }) {
  const { presence, pending } = useTable();
  const { moment, lines, landing, slammed } = useEventCues();
  const shown = { ...snapshot, ...landing };
  const { status, last_hand: ended, match, turn } = shown;
  // Someone who leaves a finished table keeps their name on it.
  const seats = snapshot.seats.map((seat, number) => seat ?? departed(snapshot.played_by[number]));
  const scene = {
    ...liveScene({ ...shown, seats }, presence.offline, pending?.move ?? null),
    slammed: pending?.slam ? laying(pending.move)?.tile : slammed,
  };
  const played = status === "finished" ? asPlayed(scene, snapshot) : scene;
  const maySlam = usePreferences().slams && (!hasQuietHands(snapshot) || snapshot.tiles.length === 1);
  const playing = usePlaying(snapshot, pending?.move ?? null, move, maySlam);
  const hint = useHint(snapshot);
  const wide = useWide();
  const [counting, setCounting] = useState(false);
  const [menu, setMenu] = useState<number | null>(null);
  const { checked } = useStore(notes);
  const remark = useSpeech();
  const abreast = useUprightPhone() && seats.length === 4 && !snapshot.traits.scores_ends;
  const extras = useExtras(snapshot.counts.some(Boolean));
  useWakeLock(status === "playing");

  // The pause is short, so the latest count stays to hand behind the score.
  const counted = useRef({ match, ended });
  if (ended || counted.current.match !== match) counted.current = { match, ended };
  const previous = counted.current.ended;

  const between = !landing && (ended !== null || status === "finished");
  const practising = snapshot.practice && !between && (turn !== null || landing !== null);
  const chatBeside = wide && !document.documentElement.classList.contains("large-text") && !snapshot.practice && !snapshot.duplicate;
  const { options: moves, dragging, play, cancel } = playing;
  const choice = moves.length ? { moves, dragging, play, cancel, hinted: hint.move } : null;
  const onSeat = (seat: number) => (hasMenu(snapshot, seat) ? () => setMenu(seat) : undefined);
  const corner = <>
    {
      presence.spectators > 0 &&
      <p
        class="tabletop-note"
        role="img"
        aria-label={t("table.spectators", { count: presence.spectators })}
      >
        <Icon name="eye" /><b>{presence.spectators}</b>
      </p>
    }
    {!snapshot.duplicate && <DealMark checked={checked} />}
  </>;
  return <Stage
    scene={played}
    title={t("table.title")}
    class={between ? "settled" : practising ? `practising ${counting ? "counting" : ""}` : ""}
    start={<MenuButton snapshot={snapshot} />}
    end={<><SoundButton /><HostButton />{!chatBeside && !snapshot.duplicate && <ChatButton />}</>}
    beside={
      chatBeside &&
      <div class={`panel stage-chat ${snapshot.queue === null ? "" : "phrases-only"}`}><Chat /></div>
    }
    notes={<>{status === "playing" && <Interruption snapshot={snapshot} />}{children}<FixtureLine snapshot={snapshot} /><UnratedLine snapshot={snapshot} /></>}
    underSheet={previous && <HandCount scene={played} hand={previous} />}
    aside={
      between
        ? <Between snapshot={snapshot} scene={played} hand={ended} />
        : practising && counting && <Counter snapshot={snapshot} scene={scene} />
    }
    dock={<>
      <Dock snapshot={snapshot} scene={scene} playing={playing} hint={hint.move} />
      {extras && <extras.Extras snapshot={snapshot} scene={scene} lines={lines} />}
    </>}
  >
    <Tabletop
      scene={withoutNewcomersTiles(scene, snapshot)}
      choice={choice}
      abreast={abreast}
      remark={remark}
      corner={corner}
      verdict={<SkillLine snapshot={snapshot} />}
      onSeat={onSeat}
    >
      {
        practising &&
        <PracticeButtons
          hint={hint}
          counting={counting}
          onCount={() => setCounting(!counting)}
        />
      }
      {snapshot.next_deal && !snapshot.last_hand && <Shuffle />}
      <Moment scene={scene} shout={moment} />
    </Tabletop>
    {menu !== null && <SeatMenu snapshot={snapshot} seat={menu} onClose={() => setMenu(null)} />}
    <div class="sr-only" role="log">
      {lines.map(({ key, text }) => <p key={key}>{text}</p>)}
    </div>
  </Stage>;
}

/** Fetches what the first tiles do not need, once they are there. The table plays on without it. */
function useExtras(dealt: boolean) {
  const [extras, setExtras] = useState<typeof Extras | null>(null);
  useEffect(() => {
    if (dealt) whole(import("../extras/extras")).then(setExtras, () => {});
  }, [dealt]);
  return extras;
}

/** A seat may have changed hands since the match ended. Its count and result are of those who played. */
function asPlayed(scene: Scene, { seats, played_by: names, played_by_ids: players }: Snapshot): Scene {
  const changed = (seat: number) => (seats[seat]?.player ?? null) !== players[seat];
  const sitters = scene.sitters.map((present, seat) =>
    changed(seat) ? sitter({ name: names[seat], bot: players[seat] ? null : "simple" }, seat) : present,
  );
  return { ...scene, sitters, you: scene.you !== null && changed(scene.you) ? null : scene.you };
}

function withoutNewcomersTiles(scene: Scene, { seats }: Snapshot): Scene {
  if (!seats.some((seat) => seat?.newcomer)) return scene;
  const counts = scene.counts.map((count, seat) => (seats[seat]?.newcomer ? 0 : count));
  return { ...scene, counts, open: scene.open.map((tiles, seat) => (seats[seat]?.newcomer ? [] : tiles)) };
}

function departed(name: string | undefined = ""): SeatInfo {
  return { player: null, name, bot: null, account: false, away: true, rematch: false, rating: null, wins: 0, lisas: 0, newcomer: false };
}

function UnratedLine({ snapshot }: { snapshot: Snapshot }) {
  return metTooOften(snapshot) && snapshot.status === "playing" ? <p class="unrated-line">{t("table.unrated")}</p> : null;
}

function Shuffle() {
  const tile = (_: unknown, index: number) =>
    <span style={{ "--n": index }}><Tile /></span>;
  return <div class="shuffle" aria-hidden="true">{Array.from({ length: 14 }, tile)}</div>;
}

function Interruption({ snapshot: { table, paused, you, host, seats, queue, fixture } }: { snapshot: Snapshot }) {
  const button = (label: string, press: () => void) =>
    <button class="button primary" onClick={press}>{label}</button>;
  if (paused) {
    return <div class="paper stage-note interruption" role="alert">
      <h2>{t("table.paused")}</h2>
      {
        you !== null && you === host
          ? button(t("table.resume"), () => send({ type: "table.pause", table, paused: false }))
          : <p>{t(fixture ? "fixture.paused" : "table.paused.text")}</p>
      }
    </div>;
  }
  if (you === null || !seats[you]?.away) return null;
  return <div class="paper stage-note interruption" role="alert">
    <p>{t(queue === "clasificatoria" ? "table.away.ranked" : "table.away.text")}</p>
    {button(t("table.back"), () => send({ type: "table.back", table }))}
  </div>;
}
