/** `?retry=3.12` puts the player back before that hand's move, to choose again with the same knowledge. */

import type { GradedChoice, Replay } from "../protocol";
import type { Scene } from "../table/scene";
import { bring } from "../app/lazy";
import { goBack } from "../app/router";
import { locale, t } from "../i18n/index";
import { sceneAt } from "../replay/scene";
import { usePlaying } from "../table/playing";
import { Rack } from "../table/rack";
import { Stage } from "../table/stage";
import { Tabletop } from "../table/tabletop";
import { laying } from "../tiles/notation";
import { Icon } from "../ui/icon";
import { Page } from "../ui/page";
import { useLayoutEffect, useRef, useState } from "../view";
import { percent, retryLink } from "./moments";
import { Unready } from "./panel";
import { useReview } from "./source";

bring({ styles: ["table/styles/dock.css", "review/retry.css"], strings: ["review"] });

export function Retry({ match, replay, place }: { match?: string; replay: Replay; place: string }) {
  const following = useReview(match, replay);
  const seats = following.progress?.review?.seats;
  if (!seats) return <Page title={t("review.retry")}><Unready {...following} /></Page>;
  const isHere = ({ hand, move }: GradedChoice) => `${hand}.${move}` === place;
  const seat = seats.findIndex(({ choices }) => choices.some(isHere));
  const choice = seats[seat]?.choices.find(isHere);
  if (!choice?.better) {
    return <Page title={t("review.retry")}>
      <p class="centred">{t("review.retry.none")}</p>
      <a class="button primary" href="?review" data-replace>{t("review.title")}</a>
    </Page>;
  }
  const { costliest } = seats[seat];
  const next = costliest[costliest.findIndex(isHere) + 1];
  return <Board key={place} replay={replay} seat={seat} choice={choice} better={choice.better} next={next} />;
}

type BoardProps = { replay: Replay; seat: number; choice: GradedChoice; better: string; next?: GradedChoice };

function Board({ replay, seat, choice, better, next }: BoardProps) {
  const { hand, move, options } = choice;
  const [tried, setTried] = useState<string | null>(null);
  const [told, setTold] = useState(false);
  const before = { ...sceneAt(replay, { hand: hand - 1, move: move - 1 }, seat, seat), you: seat };
  const scene = afterLaying(before, tried);
  const playing = usePlaying(
    {
      legal: options,
      tiles: [...(before.open[seat] ?? [])],
      moves: [...before.moves],
      ends: replay.hands[hand - 1].moves[move - 2]?.ends ?? null,
      traits: replay.traits,
      ply: move,
      commitment: `${hand}.${move}`,
      paused: false,
    },
    tried,
    setTried,
  );
  const { dragging, play, cancel } = playing;

  // The tile that was laid took the focus with it.
  const actions = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void (tried && actions.current?.querySelector<HTMLElement>(".primary")?.focus()), [tried]);
  const tell = () => {
    setTold(true);
    setTried(better);
  };
  const toReview = (look: string) => <a class={`button ${look}`} href="?review" data-replace>{t("review.title")}</a>;
  const buttons = () => {
    if (tried === better) {
      return <>
        {toReview(next ? "" : "primary")}
        {next && <a class="button primary" href={retryLink(next)} data-replace>{t("review.retry.next")}</a>}
      </>;
    }
    return <>
      <button class="button" onClick={tell}>{t("review.retry.tell")}</button>
      {tried && <button class="button primary" onClick={() => setTried(null)}>{t("review.retry.again")}</button>}
      {!tried && options.filter((each) => !laying(each)).map(
        (each) => <button class="button" onClick={() => play(each)}>{t(`table.${each}`)}</button>,
      )}
    </>;
  };
  return <Stage
    scene={scene}
    title={t("review.retry")}
    class="retry"
    start={<button class="button icon" aria-label={t("back")} onClick={() => goBack()}><Icon name="back" /></button>}
    end={
      <a class="button icon" href="?review" data-replace aria-label={t("review.title")} title={t("review.title")}>
        <Icon name="sheet" />
      </a>
    }
    aside={
      <section class="paper retry-note">
        <p role="status">{verdict(choice, tried, told)}</p>
        <div ref={actions}>{buttons()}</div>
      </section>
    }
    dock={
      <div class={`dock ${playing.active ? "active" : ""}`}>
        <p class="dock-prompt">{playing.options.length > 1 ? t("table.choose_end") : playing.active && t("table.your_turn")}</p>
        <Rack playing={playing} colored={replay.traits.max_pip > 6} hinted={null} />
      </div>
    }
  >
    <Tabletop scene={scene} choice={playing.chosen ? { moves: playing.options, dragging, play, cancel, hinted: null } : null} />
  </Stage>;
}

function afterLaying(scene: Scene, move: string | null): Scene {
  if (!move || !laying(move)) return scene;
  const { bottom: seat, moves, counts } = scene;
  return { ...scene, moves: [...moves, { seat, move }], counts: counts.map((count, at) => count - Number(at === seat)), turn: null };
}

function verdict({ hand, move, played, better, loss, reason }: GradedChoice, tried: string | null, told: boolean) {
  const cost = percent(loss, 1);
  if (tried === null) return `${t("review.when", { hand, move })}. ${t("review.retry.ask", { cost })}`;
  if (tried === better) return `${t(told ? "review.retry.told" : "review.retry.right")} ${reason?.[locale.value.language] ?? ""}`;
  return tried === played ? t("review.retry.same", { cost }) : t("review.retry.other");
}
