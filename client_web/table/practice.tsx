/** Help for someone playing alone against bots: a hint, and a counter of the unseen tiles. */

import type { Hint, Odds, Snapshot } from "../protocol";
import type { Scene } from "./scene";
import { bring } from "../app/lazy";
import { useStore } from "../app/store";
import { t } from "../i18n/index";
import { connection, onFrame, request, send } from "../net/connection";
import { explain } from "../net/refusal";
import { Icon } from "../ui/icon";
import { Scrolling } from "../ui/scrolling";
import { toast } from "../ui/toast";
import { useEffect, useLayoutEffect, useState } from "../view";
import { whyNot } from "./playing";
import { sideClass } from "./scene";

bring({ styles: ["table/styles/counter.css"] });

/** A run of quick moves asks for the odds once. */
const SETTLE_MS = 120;
const COLUMNS = 8;

export function useHint(snapshot: Snapshot) {
  const [answer, setAnswer] = useState<Hint | null>(null);
  const [thinking, setThinking] = useState(false);
  async function ask() {
    if (!snapshot.legal.length) return toast(whyNot(snapshot));
    if (thinking) return;
    setThinking(true);
    await request({ type: "table.hint", table: snapshot.table }, "hint").then(
      setAnswer,
      (failure) => toast(explain(failure)),
    );
    setThinking(false);
  }
  const current = answer?.ply === snapshot.ply && snapshot.legal.includes(answer.move);
  return { move: current ? answer.move : null, thinking, ask };
}

type PracticeButtonsProps = { hint: ReturnType<typeof useHint>; counting: boolean; onCount(): void };

export function PracticeButtons({ hint, counting, onCount }: PracticeButtonsProps) {
  return <>
    <button
      class="button icon practice-counter"
      aria-label={t("table.counter")}
      title={t("table.counter")}
      aria-pressed={counting}
      onClick={onCount}
    >
      <Icon name="percent" />
    </button>
    <button
      class="button icon practice-hint"
      aria-label={t("table.hint")}
      title={t("table.hint")}
      aria-busy={hint.thinking}
      onClick={hint.ask}
    >
      <Icon name="bulb" />
    </button>
  </>;
}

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
