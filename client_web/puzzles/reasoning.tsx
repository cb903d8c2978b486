/** Why a puzzle's move wins, in a player's words. The facts are the server's. */

import type { Puzzle, PuzzleVerdict } from "../protocol";
import type { Scene } from "../table/scene";
import { lastOf } from "../app/builtins";
import { t } from "../i18n/index";
import { spoken } from "../table/scene";
import { laying } from "../tiles/notation";
import { Tile } from "../tiles/tile";
import { endsAfter } from "./scene";

export function Tiles({ tiles }: { tiles: readonly string[] }) {
  return <span class="puzzle-tiles">{tiles.map((tile) => <Tile key={tile} tile={tile} label={spoken(tile)} />)}</span>;
}

/** @param before The hand's moves up to this one. */
export function moveInWords(move: string, before: readonly string[]) {
  const laid = laying(move);
  return t("puzzle.move", { tile: laid?.tile, number: endsAfter(before)?.[laid?.end === "L" ? 0 : 1] });
}

/** The oldest browsers have no `Intl.ListFormat`. */
function listed(items: readonly (string | number)[], key = "puzzle.and") {
  return items.length > 1 ? t(key, { others: items.slice(0, -1).join(", "), last: lastOf(items) }) : items[0];
}

export function Reasoning({ puzzle, scene, verdict }: { puzzle: Puzzle; scene: Scene; verdict: PuzzleVerdict }) {
  const { unseen, passed, holds, ends, dead, firme, fitting, cannot_play: stuck, block, finishes } = verdict.explanation;
  const { sides } = scene.traits;
  const named = (seat: number) => {
    const { name } = scene.sitters[seat];
    return sides[seat] === sides[puzzle.seat] ? `${name} (${t("table.partner")})` : name;
  };
  const move = moveInWords(verdict.best, puzzle.moves);
  const line = (text: string, tiles?: readonly string[]) => <li>{text} {tiles && <Tiles tiles={tiles} />}</li>;
  return <ol class="puzzle-reasoning">
    {line(t("puzzle.why.unseen"), unseen)}
    {passed.map(({ seat, numbers }) => line(t("puzzle.why.passed", { name: named(seat), numbers: listed(numbers) })))}
    {holds.map(({ seat, tiles }) => line(t("puzzle.why.holds", { name: named(seat) }), tiles))}
    <li><b>{ends[0] === ends[1] ? t("puzzle.why.square", { move, number: ends[0] }) : t("puzzle.why.ends", { move, left: ends[0], right: ends[1] })}</b></li>
    {dead.map((number) => line(t("puzzle.why.dead", { number })))}
    {firme.map((number) => line(t("puzzle.why.firme", { number })))}
    {fitting.length > 0 && line(t("puzzle.why.fitting", { count: fitting.length }), fitting)}
    {!block && stuck.length > 0 && line(t("puzzle.why.stuck", { count: stuck.length, names: listed(stuck.map(named)) }))}
    {block
      ? line(`${t(`puzzle.why.block.${scene.mode}`, { ...block, name: named(puzzle.seat + 1) })} ${block.ours === block.theirs ? t(`puzzle.why.tie.${scene.mode}`) : ""}`)
      : line(t("puzzle.why.finish", { ways: listed(finishes.map((way) => t(`puzzle.finish.${way}`)), "puzzle.or") }))}
  </ol>;
}
