/** For someone alone with bots: the unseen tiles, and the chance that each seat holds each number. */

import type { Odds, Snapshot } from "../protocol";
import type { Scene } from "../table/scene";
import { bring } from "../app/lazy";
import { useStore } from "../app/store";
import { t } from "../i18n/index";
import { connection, onFrame, send } from "../net/connection";
import { sideClass } from "../table/scene";
import { Scrolling } from "../ui/scrolling";
import { useEffect, useLayoutEffect, useState } from "../view";

bring({ styles: ["extras/counter.css"] });

/** A run of quick moves asks for the odds once. */
const SETTLE_MS = 120;
const COLUMNS = 8;

export function Counter({ snapshot, scene }: { snapshot: Snapshot; scene: Scene }) {
  const { table, ply, commitment, you, ends, traits } = snapshot;
  const { link } = useStore(connection);
  const [odds, setOdds] = useState<Odds | null>(null);
  useLayoutEffect(() => onFrame((frame) => frame.type === "odds" && setOdds(frame)), []);
  useEffect(() => {
    const timer = setTimeout(() => send({ type: "table.odds", table }, { quiet: true }), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [ply, commitment, link]);

  const numbers = Array.from({ length: traits.max_pip + 1 }, (_, number) => number);
  const width = Math.ceil(numbers.length / Math.ceil(numbers.length / COLUMNS));
  const blocks = numbers
    .filter((number) => number % width === 0)
    .map((first) => numbers.slice(first, first + width));
  const others = scene.sitters
    .slice(1)
    .map((_, step) => ((you ?? 0) + step + 1) % scene.sitters.length);

  const cell = (chance: number | undefined) =>
    <td style={{ "--chance": chance ?? 0 }}>
      {chance !== undefined && <>{percent(chance)}<span>%</span></>}
    </td>;
  const grid = (block: number[]) =>
    <table>
      <tr>
        <th scope="col">{t("table.counter.number")}</th>
        {block.map((number) => <th scope="col"><b class={ends?.includes(number) ? "open" : ""}>{number}</b></th>)}
      </tr>
      <tr class="counter-unseen">
        <th scope="row">{t("table.counter.unseen")}</th>
        {block.map((number) => <td>{odds?.numbers[number].unseen}</td>)}
      </tr>
      {others.map(
        (seat) =>
          <tr class={sideClass(scene, traits.sides[seat])}>
            <th scope="row"><i class="side-mark" /><bdi>{scene.sitters[seat].name}</bdi></th>
            {block.map((number) => cell(odds?.numbers[number].chances[seat]))}
          </tr>,
      )}
    </table>;
  return <Scrolling
    class="paper counter"
    role="region"
    tabIndex={0}
    aria-label={t("table.counter")}
    aria-busy={odds?.ply !== ply}
  >
    {blocks.map(grid)}
    <p>{t("table.counter.legend")}</p>
  </Scrolling>;
}

/** Only a certainty reads as 0 or 100. */
function percent(chance: number) {
  const certain = chance < 1e-9 || chance > 1 - 1e-9;
  const rounded = Math.round(chance * 100);
  return certain ? rounded : Math.min(99, Math.max(1, rounded));
}
