/** `/pad`: the score pad on its own, for any game with real tiles. */

import type { Game } from "./game";
import { isUnsaved } from "../app/storage";
import { useStore } from "../app/store";
import { t } from "../i18n/index";
import { usualMode } from "../rules/remembered";
import { catalogue } from "../rules/traits";
import { confirm } from "../ui/dialog";
import { Icon } from "../ui/icon";
import { Page } from "../ui/page";
import { useLayoutEffect, useState } from "../view";
import { Clock, TimeUp, useTimeLeft } from "./clock";
import { NEW_MATCH, namesOf, pad, save, withDefaults } from "./game";
import { leaderOf, losesByLisa, totals, winnerOf } from "./scoring";
import { Setup } from "./setup";
import { Sheet, Verdict } from "./sheet";

export function PadScreen() {
  const { game } = useStore(pad);
  const [editing, setEditing] = useState(false);
  useLayoutEffect(() => {
    if (game) return;
    const rules = withDefaults(catalogue, { mode: usualMode(catalogue) });
    save({ format: 1, rules, names: [], limitMs: null, wins: [], ...NEW_MATCH });
  }, [game]);
  const tools = <button class="button icon" aria-label={t("pad.setup")} onClick={() => setEditing(true)}>
    <Icon name="settings" />
  </button>;
  return <Page title={t("pad.title")} class="pad" tools={game && tools}>
    {game && <OwnSheet game={game} />}
    {game && editing && <Setup game={game} onClose={() => setEditing(false)} />}
  </Page>;
}

function OwnSheet({ game }: { game: Game }) {
  const { rules, entries, limitMs, startedAt, stoppedAt } = game;
  const names = namesOf(game);
  const leader = leaderOf(totals(rules, entries));
  const winner = winnerOf(rules, entries) ?? (game.called ? leader : null);
  const lisa = winner !== null && losesByLisa(rules, entries, 1 - winner);
  const wins = names.map((_, side) => (game.wins[side] ?? 0) + (side !== winner ? 0 : lisa ? 2 : 1));
  const timed = limitMs !== null && winner === null;
  const left = useTimeLeft(timed && startedAt !== null ? startedAt + limitMs : null, stoppedAt, Date.now);
  const running = startedAt !== null && stoppedAt === null;

  function toggleClock() {
    const now = Date.now();
    if (running) save({ ...game, stoppedAt: now });
    else save({ ...game, startedAt: now - ((stoppedAt ?? 0) - (startedAt ?? 0)), stoppedAt: null });
  }
  async function callTime() {
    if (await confirm({ title: t("pad.end.title"), text: t("pad.end.text"), action: t("pad.end") })) save({ ...game, called: true });
  }
  function nextMatch() {
    const previous = { entries, called: game.called, startedAt, stoppedAt, wins: game.wins };
    save({ ...game, ...NEW_MATCH, wins, previous });
  }
  /** Ending on time and moving on are taken back before any line is. */
  function lastStepUndone() {
    if (game.called) return { ...game, called: false };
    return !entries.length && game.previous ? { ...game, ...game.previous, previous: undefined } : null;
  }
  const undone = lastStepUndone();
  const clock = timed && <Clock left={left ?? limitMs}>
    {left !== 0 &&
      <button class="button icon" aria-label={t(running ? "pad.clock.stop" : "pad.clock.start")} onClick={toggleClock}>
        <Icon name={running ? "pause" : "play"} />
      </button>}
  </Clock>;
  return <>
    <p class="pad-about">
      <span class="muted">{t(`mode.${rules.mode}`)} · {rules.goal === null ? t("option.goal.null") : t("rules.goal", { count: Number(rules.goal) })}</span>
      {wins.some(Boolean) && <span class="chip">{t("pad.series", { wins: wins.join(" – ") })}</span>}
    </p>
    <Sheet
      {...{ rules, names, entries, winner }}
      clock={clock}
      onUndo={undone ? () => save(undone) : undefined}
      onChange={(next) => save({ ...game, entries: next, called: false })}
    >
      {isUnsaved("pad") && <p class="pad-note" role="status">{t("pad.unsaved")}</p>}
      {winner !== null &&
        <Verdict mode={rules.mode} name={names[winner]} lisa={lisa}>
          <button class="button primary" onClick={nextMatch}>{t("pad.again")}</button>
        </Verdict>}
      {left === 0 && <TimeUp level={leader === null} action={t("pad.end")} onEnd={callTime} />}
    </Sheet>
  </>;
}
