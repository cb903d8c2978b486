/** How a match came out, and what can be done next. */

/** @import { MatchResult, Snapshot } from "../protocol.js" */
/** @import { Scene } from "./scene.js" */

import { t } from "../i18n/index.js";
import { send } from "../net/connection.js";
import { joinQueue } from "../net/lobby.js";
import { Icon } from "../ui/icon.js";
import { html } from "../view.js";
import { leave } from "./menu.js";
import { inPairs, sideClass, sideName, sidesInOrder } from "./scene.js";
import { signed } from "./scoreboard.js";

/**
 * @param {Scene} scene
 * @param {MatchResult} result
 */
function headline(scene, { finished, winner }) {
  if (!finished) return t("table.result.abandoned");
  if (winner === null) return t("table.result.drawn");
  const count = inPairs(scene) ? 2 : 1;
  if (scene.you === null) return t("table.result.named", { name: sideName(scene, winner), count });
  return scene.traits.sides[scene.you] === winner
    ? t("table.result.won", { count })
    : t("table.result.lost", { count });
}

/** @param {{scene: Scene, result: MatchResult, snapshot?: Snapshot}} props */
export function Outcome({ scene, result, snapshot }) {
  const { you, traits } = scene;
  const lost = you !== null && traits.sides[you] !== result.winner;
  const rating = snapshot?.ratings.find(({ seat }) => seat === you);
  return html`<header class="outcome ${lost ? "lost" : ""} ${you === null ? "named" : ""}">
    <h2 class="sign"><bdi>${headline(scene, result)}</bdi></h2>
    <p class="outcome-score">
      ${sidesInOrder(scene).map(
        (side) =>
          html`<span class=${sideClass(scene, side)}>
            <i class="side-mark" /><span class="sr-only">${sideName(scene, side)}</span>
            ${result.score[side]}
          </span>`,
      )}
      ${result.lisa && html`<em>${t("table.shout", { word: t("table.lisa") })}</em>`}
    </p>
    <p class="outcome-notes">
      ${
        rating &&
        html`<span class="chip outcome-rating">
          ${t("table.result.rating")} ${rating.after}${rating.provisional && "?"}
          <b>${signed(rating.after - rating.before)}</b>
        </span>`
      }
      ${snapshot && html`<${Tally} scene=${scene} />`}
    </p>
  </header>`;
}

/**
 * Matches won at this table, across rematches. Of two partners, the one who has sat longer counts.
 * @param {{scene: Scene}} props
 */
function Tally({ scene }) {
  const { sitters, traits } = scene;
  const most = (/** @type {number} */ side, /** @type {"wins" | "lisas"} */ what) =>
    Math.max(
      ...sitters.map((sitter, seat) => (traits.sides[seat] === side ? (sitter[what] ?? 0) : 0)),
    );
  const tally = sidesInOrder(scene).map((side) => {
    const lisas = most(side, "lisas");
    return `${most(side, "wins")}${lisas ? ` (${t("table.result.lisas", { count: lisas })})` : ""}`;
  });
  return html`<span class="chip outcome-tally">
    ${t("table.result.tally")} ${tally.join(" – ")}
  </span>`;
}

/** @param {{snapshot: Snapshot}} props */
export function WhatNext({ snapshot }) {
  const { table, you, seats, match, queue, rules, result } = snapshot;
  const people = seats.filter((seat) => seat?.player);
  const asking = people.filter((seat) => seat?.rematch).length;
  const asked = you !== null && seats[you]?.rematch === true;
  return html`
    <button
      class="button icon quiet"
      aria-label=${t("table.leave")}
      title=${t("table.leave")}
      onClick=${() => leave(snapshot)}
    >
      <${Icon} name="leave" />
    </button>
    ${result.finished && html`<a class="button quiet" href="/m/${match}">${t("table.result.replay")}</a>`}
    ${
      you !== null &&
      html`<button
        class="button grow ${queue ? "" : "primary"}"
        aria-disabled=${String(asked)}
        onClick=${() => asked || send({ type: "table.rematch", table })}
      >
        ${t(queue === "clasificatoria" ? "table.result.rematch_unrated" : "table.result.rematch")}
        ${asking > 0 && ` ${asking}/${people.length}`}
      </button>`
    }
    ${
      you !== null &&
      queue &&
      html`<button class="button primary wide" onClick=${() => joinQueue(queue, rules.mode)}>
        ${t("table.result.again")}
      </button>`
    }
  `;
}
