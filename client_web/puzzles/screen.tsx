/** `/puzzles/:puzzle` is a puzzle on the table, and `/puzzles` leads to the player's next. */

import type { Puzzle } from "../protocol";
import type { Attempt } from "./attempt";
import { bring } from "../app/lazy";
import { address, goBack, navigate } from "../app/router";
import { useStore } from "../app/store";
import { chosenMode } from "../home/mode";
import { t } from "../i18n/index";
import { connect, connection } from "../net/connection";
import { useApi } from "../net/use-api";
import { SoundButton } from "../table/menu";
import { usePlaying } from "../table/playing";
import { Rack } from "../table/rack";
import { spokenMove } from "../table/scene";
import { signed } from "../table/scoreboard";
import { Stage } from "../table/stage";
import { Tabletop } from "../table/tabletop";
import { Icon } from "../ui/icon";
import { Awaiting, Empty, Page } from "../ui/page";
import { Scrolling } from "../ui/scrolling";
import { useEffect } from "../view";
import { useAttempt } from "./attempt";
import { Tiles } from "./reasoning";
import { endsAfter, puzzleScene, unseenTiles } from "./scene";
import { THEMES, ratingInWords } from "./section";
import { Sheet } from "./sheet";

bring({ styles: ["table/styles/dock.css", "puzzles/puzzles.css"], strings: ["puzzles"] });

const chosenTheme = () => THEMES.find((theme) => theme === address.value.query.get("theme"));

export function NextPuzzleScreen() {
  const { me } = useStore(connection);
  const [mode, theme] = [address.value.query.get("mode") ?? chosenMode(), chosenTheme()];
  const answer = useApi("GET /api/puzzles/next", me && { mode, theme }, { signed: true });
  const { data, failure } = answer;
  useEffect(() => connect(), []);
  useEffect(() => {
    if (data) navigate(`/puzzles/${data.puzzle}${theme ? `?theme=${theme}` : ""}`, { replace: true });
  }, [data]);
  return <Page title={t("puzzle.title")}>
    {failure?.details.reason === "all_answered" ? <Empty text={t("puzzle.all_answered")} /> : <Awaiting answer={answer} />}
  </Page>;
}

export function PuzzleScreen({ puzzle }: { puzzle: string }) {
  const { me } = useStore(connection);
  const answer = useApi("GET /api/puzzles/{puzzle}", { puzzle }, { signed: me !== null });
  return answer.data ? <Board puzzle={answer.data} /> : <Page title={t("puzzle.title")}><Awaiting answer={answer} /></Page>;
}

function Board({ puzzle }: { puzzle: Puzzle }) {
  const attempt = useAttempt(puzzle);
  const { known, legal, pending, wrong, end } = attempt;
  const scene = puzzleScene(puzzle, attempt);
  const { moves, traits } = scene;
  const ends = endsAfter(moves.map(({ move }) => move));
  const tiles = [...(scene.open[puzzle.seat] ?? [])];
  const turn = { legal, tiles, moves: [...moves], ends, traits, ply: moves.length, commitment: puzzle.puzzle, paused: false };
  const playing = usePlaying(turn, pending, attempt.play);
  const { options, dragging, play, cancel } = playing;

  const theme = chosenTheme();
  const nextUrl = `/puzzles?mode=${scene.mode}${theme ? `&theme=${theme}` : ""}`;
  const next = <a class={`button grow ${wrong ? "" : "primary"}`} href={nextUrl} data-replace>{t("puzzle.next")}</a>;
  const { mine, solver } = known ?? puzzle;
  return <Stage
    scene={scene}
    title={t("puzzle.title")}
    class={`puzzle ${end ? "settled" : ""}`}
    start={<button class="button icon" aria-label={t("back")} onClick={() => goBack()}><Icon name="back" /></button>}
    heading={
      <p class="puzzle-heading">
        <span><small>{t("puzzle.level")}</small><b>{puzzle.rating}</b></span>
        {solver && <span>
          <small>{t("puzzle.rating")}</small>
          <b>{ratingInWords(solver)} {mine && <em class={mine.correct ? "gained" : ""}>{signed(mine.points)}</em>}</b>
        </span>}
      </p>
    }
    end={<>
      <SoundButton />
      {mine && !end && <a class="button icon" href={nextUrl} data-replace aria-label={t("puzzle.next")}><Icon name="next" /></a>}
    </>}
    aside={
      end && known
        ? <Sheet puzzle={puzzle} scene={scene} attempt={attempt} verdict={known} end={end} next={next} />
        : <Scrolling class="paper puzzle-brief" tabIndex={0}>
          <p role="status">{briefing(attempt, mine !== null)}</p>
          <p class="puzzle-unseen"><small>{t("puzzle.unseen")}</small><Tiles tiles={unseenTiles(scene)} /></p>
          <small class="puzzle-rule">{t(`puzzle.rule.${scene.mode}`)}</small>
        </Scrolling>
    }
    dock={
      <div class={`dock ${playing.active ? "active" : ""}`}>
        <p class="dock-prompt">{options.length > 1 ? t("table.choose_end") : playing.active && t("table.your_turn")}</p>
        <Rack playing={playing} colored={false} hinted={null} />
      </div>
    }
  >
    <Tabletop scene={scene} choice={options.length ? { moves: options, dragging, play, cancel, hinted: null } : null} />
    <div class="sr-only" role="log">{moves.slice(puzzle.moves.length).map((move) => <p>{spokenMove(scene, move)}</p>)}</div>
  </Stage>;
}

function briefing({ wrong, moves, pending }: Attempt, answered: boolean) {
  if (wrong) return t("puzzle.brief.wrong");
  if (moves.length > Number(pending !== null)) return t("puzzle.brief.right");
  return answered ? t("puzzle.brief.again") : t("puzzle.brief");
}
