/** Help for someone playing alone against bots: a hint, and a counter of the unseen tiles. */

/** @import { Hint, Odds, Snapshot } from "../protocol.js" */
/** @import { Scene } from "./scene.js" */

import { bring } from "../app/lazy.js";
import { useStore } from "../app/store.js";
import { t } from "../i18n/index.js";
import { connection, onFrame, request, send } from "../net/connection.js";
import { explain } from "../net/refusal.js";
import { Icon } from "../ui/icon.js";
import { toast } from "../ui/toast.js";
import { html, useEffect, useLayoutEffect, useState } from "../view.js";
import { whyNot } from "./playing.js";
import { sideClass } from "./scene.js";

bring({ styles: ["table/styles/counter.css"] });

/** A run of quick moves asks for the odds once. */
const SETTLE_MS = 120;
const COLUMNS = 8;

/** @param {Snapshot} snapshot */
export function useHint(snapshot) {
  const [answer, setAnswer] = useState(/** @type {Hint | null} */ (null));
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

/** @param {{hint: ReturnType<typeof useHint>, counting: boolean, onCount(): void}} props */
export function PracticeButtons({ hint, counting, onCount }) {
  return html`
    <button
      class="button icon practice-counter"
      aria-label=${t("table.counter")}
      title=${t("table.counter")}
      aria-pressed=${String(counting)}
      onClick=${onCount}
    >
      <${Icon} name="percent" />
    </button>
    <button
      class="button icon practice-hint"
      aria-label=${t("table.hint")}
      title=${t("table.hint")}
      aria-busy=${String(hint.thinking)}
      onClick=${hint.ask}
    >
      <${Icon} name="bulb" />
    </button>
  `;
}

/** @param {{snapshot: Snapshot, scene: Scene}} props */
export function Counter({ snapshot, scene }) {
  const { table, ply, commitment, you, ends, traits } = snapshot;
  const { link } = useStore(connection);
  const [odds, setOdds] = useState(/** @type {Odds | null} */ (null));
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

  /** @param {number | undefined} chance */
  const cell = (chance) =>
    html`<td style=${{ "--chance": chance ?? 0 }}>
      ${chance === undefined ? "" : percent(chance)}
    </td>`;
  /** @param {number[]} block */
  const grid = (block) =>
    html`<table>
      <tr>
        <th scope="col">${t("table.counter.number")}</th>
        ${block.map((number) => html`<th scope="col"><b class=${ends?.includes(number) ? "open" : ""}>${number}</b></th>`)}
      </tr>
      <tr class="counter-unseen">
        <th scope="row">${t("table.counter.unseen")}</th>
        ${block.map((number) => html`<td>${odds?.numbers[number].unseen}</td>`)}
      </tr>
      ${others.map(
        (seat) =>
          html`<tr class=${sideClass(scene, traits.sides[seat])}>
            <th scope="row"><i class="side-mark" /><bdi>${scene.sitters[seat].name}</bdi></th>
            ${block.map((number) => cell(odds?.numbers[number].chances[seat]))}
          </tr>`,
      )}
    </table>`;
  return html`<section
    class="paper counter"
    tabindex="0"
    aria-label=${t("table.counter")}
    aria-busy=${String(odds?.ply !== ply)}
  >
    ${blocks.map(grid)}
    <p>${t("table.counter.legend")}</p>
  </section>`;
}

/**
 * Only a certainty reads as 0 or 100.
 * @param {number} chance
 */
function percent(chance) {
  const certain = chance < 1e-9 || chance > 1 - 1e-9;
  const rounded = Math.round(chance * 100);
  return `${certain ? rounded : Math.min(99, Math.max(1, rounded))}%`;
}
