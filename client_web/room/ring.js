/** A table seen from above, with its seats around it. */

/** @import { SeatInfo, Traits } from "../protocol.js" */
/** @import { Children } from "../view.js" */

import { bring } from "../app/lazy.js";
import { t } from "../i18n/index.js";
import { Avatar } from "../ui/avatar.js";
import { Icon } from "../ui/icon.js";
import { html } from "../view.js";

bring({ styles: ["room/ring.css"], strings: ["lobby"] });

/** For each number of seats, where each is, from the bottom and counter-clockwise: percentages. */
const PLACES = [
  [[50, 100], [50, 0]],
  [[50, 100], [100, 12], [0, 12]],
  [[50, 100], [100, 50], [50, 0], [0, 50]],
  [[50, 100], [100, 75], [100, 0], [0, 0], [0, 75]],
  [[50, 100], [100, 85], [100, 15], [50, 0], [0, 15], [0, 85]],
];

/** @param {Pick<SeatInfo, "name"> & { bot: string | null }} person */
export const nameOf = ({ name, bot }) => (bot ? t("seat.bot", { level: t(`bot.${bot}`) }) : name || t("seat.gone"));

/**
 * @typedef {{ seats: readonly (Partial<SeatInfo> & Pick<SeatInfo, "name" | "bot"> | null)[],
 *   traits: Pick<Traits, "sides" | "clockwise">, host: number | null, reserved: number | null,
 *   you?: number | null }} Seating
 */

/**
 * A seat is a button where `onSeat` gives it something to do.
 * @param {{ table: Seating, offline?: readonly string[], chosen?: number | null, says?: Record<number, string>,
 *   onSeat?(seat: number): (() => void) | false, children?: Children }} props
 */
export function Ring({ table, offline = [], chosen = null, says = {}, onSeat, children }) {
  const { seats, traits, you = null } = table;
  const viewer = chosen ?? you;

  /** @param {number} seat */
  function note(seat) {
    const person = seats[seat];
    if (seat === you) return t("you");
    if (seat === chosen && person) return t("seat.yours");
    if (person?.player && offline.includes(person.player)) return t("seat.offline");
    if (person?.away) return t("seat.away");
    if (viewer === null || seat === viewer || new Set(traits.sides).size === seats.length) return "";
    return t(traits.sides[seat] === traits.sides[viewer] ? "seat.partner" : "seat.rival");
  }
  /** @param {number} seat */
  function vacancy(seat) {
    if (seat === chosen) return t("seat.yours");
    return t(seat === table.reserved ? "seat.reserved" : "seat.free");
  }
  return html`
    <div class="ring">
      <div class="felt ring-top">${children}</div>
      ${seats.map((person, seat) => {
        const [x, y] = PLACES[seats.length - 2][seat];
        const act = onSeat?.(seat) || undefined;
        return html`<${act ? "button" : "div"}
          key=${seat}
          class="ring-seat ${x === 50 && seats.length < 6 ? "ring-end" : ""} ${seat === chosen ? "chosen" : ""}"
          data-seat=${seat}
          style=${{ "--x": `${(traits.clockwise ? 100 - x : x) / 100}`, "--y": `${y / 100}` }}
          type=${act && "button"}
          onClick=${act}
        >
          <span class="sr-only">${t("seat.number", { number: seat + 1 })}</span>
          ${person
            ? html`<${Avatar} key=${person.name} name=${person.name} bot=${person.bot} />`
            : html`<span class="ring-vacant"><${Icon} name=${seat === chosen ? "check" : act ? "plus" : "user"} /></span>`}
          ${seat === table.host &&
          html`<span class="ring-host" role="img" aria-label=${t("seat.host")}><${Icon} name="crown" /></span>`}
          <span class="ring-plate">
            <bdi>${person ? nameOf(person) : vacancy(seat)}</bdi>
            ${note(seat) && html`<small>${note(seat)}</small>`}
            ${!!person?.wins && html`<small>${t("seat.wins", { count: person.wins })}</small>`}
            ${!!person?.lisas && html`<small>${t("seat.lisas", { count: person.lisas })}</small>`}
          </span>
          ${says[seat] && html`<span class="ring-says" aria-hidden="true">${says[seat]}</span>`}
        <//>`;
      })}
    </div>
  `;
}
