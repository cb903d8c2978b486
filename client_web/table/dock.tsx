/** What is under the table: whose turn it is in words, the moves that lay no tile, and the rack. */

import type { Snapshot } from "../protocol";
import type { Playing } from "./playing";
import type { Scene } from "./scene";
import { usePreferences } from "../app/preferences";
import { t } from "../i18n/index";
import { layLine } from "../tiles/layout";
import { laying } from "../tiles/notation";
import { Icon } from "../ui/icon";
import { toast } from "../ui/toast";
import { useLayoutEffect, useRef } from "../view";
import { offerFocus } from "./focus";
import { whyNot } from "./playing";
import { Rack } from "./rack";
import { worded } from "./scene";

type DockProps = { snapshot: Snapshot; scene: Scene; playing: Playing; hint: string | null };

/** The moves that a player may choose in place of a tile. */
const CALLS = ["cede", "redeal"];

export function Dock({ snapshot, scene, playing, hint }: DockProps) {
  const { you, traits, legal, stock_count: stock } = snapshot;
  const { autoPass } = usePreferences();
  const words = prompt(snapshot, scene, playing, hint);
  if (you === null) {
    return <div class="dock watching">
      <p class="dock-prompt">
        <Icon name="eye" /> {t("table.watching")}{words && ` · ${words}`}
      </p>
    </div>;
  }

  const calls = CALLS.filter((move) => legal.includes(move));
  const offersPass = traits.draws || !autoPass || (calls.length > 0 && legal.includes("pass"));
  const forced = (move: "draw" | "pass", label: string) =>
    <ForcedMove snapshot={snapshot} playing={playing} move={move} label={label} />;
  return <div class={`dock ${playing.active ? "active" : ""}`}>
    <div class={`dock-row ${calls.length || offersPass ? "with-moves" : ""}`}>
      <button
        class={`button icon quiet dock-sort ${playing.tiles.length < 2 ? "idle" : ""}`}
        aria-label={t("table.sort")}
        title={t("table.sort")}
        onClick={playing.sort}
      >
        <Icon name="sort" />
      </button>
      <p class="dock-prompt">{words}</p>
      <div class="dock-moves">
        {calls.map(
          (move) => <button key={move} class="button" data-move={move} onClick={() => playing.play(move)}>
            {worded(scene, `table.${move}`)}
          </button>,
        )}
        {traits.draws && forced("draw", t("table.draw", { count: stock }))}
        {offersPass && forced("pass", t("table.pass"))}
      </div>
    </div>
    <Rack
      playing={playing}
      colored={traits.max_pip > 6}
      hinted={laying(hint ?? "")?.tile ?? null}
    />
  </div>;
}

function prompt(
  { turn, you, legal, ends, moves, next_deal, paused, last_hand }: Snapshot,
  scene: Scene,
  playing: Playing,
  hint: string | null,
) {
  if (paused || last_hand) return "";
  if (turn === null) return next_deal ? t("table.shuffling") : "";
  if (turn !== you) return t("table.turn_of", { name: scene.sitters[turn].name });
  if (!playing.active) return "";
  if (hint) return hintInWords(scene, hint);
  if (playing.options.length > 1) return t("table.choose_end");
  if (playing.passesItself) return t("table.pass_call");
  if (!laying(legal[0])) return t("table.nothing_fits");
  if (ends) return t("table.your_turn");
  return moves.length ? t("table.you_open.ceded") : worded(scene, "table.you_open");
}

function hintInWords({ moves }: Scene, hint: string) {
  const laid = laying(hint);
  if (!laid) return t(`table.hint.${hint}`);
  const { arms } = layLine(
    moves.map(({ move }) => move),
    Infinity,
  );
  return arms && laid.end
    ? t("table.hint.on", { tile: laid.tile, number: arms[laid.end].number })
    : t("table.hint.open", { tile: laid.tile });
}

type ForcedMoveProps = { snapshot: Snapshot; playing: Playing; move: "draw" | "pass"; label: string };

/** Dimmed rather than disabled, so that a tap can say why. */
function ForcedMove({ snapshot, playing, move, label }: ForcedMoveProps) {
  const { legal, paused, stock_count: stock } = snapshot;
  const allowed = playing.active && legal.includes(move);
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (allowed) offerFocus(button.current);
  }, [allowed]);

  function press() {
    if (allowed) playing.play(move);
    else if (paused || !legal.length) toast(whyNot(snapshot));
    else if (laying(legal[0])) toast(t("table.why.must_play"));
    else if (playing.active) toast(stock ? t("table.why.must_draw") : t("table.why.no_stock"));
  }
  return <button
    class={`button ${allowed ? "primary" : ""}`}
    ref={button}
    data-move={move}
    data-repeats={move === "draw"}
    aria-disabled={!allowed}
    onClick={press}
  >
    {label}
  </button>;
}
