/** A table seen from above, with its seats around it. */

import type { SeatInfo, Traits } from "../protocol";
import type { Children } from "../view";
import { bring } from "../app/lazy";
import { t, tFor } from "../i18n/index";
import { Avatar } from "../ui/avatar";
import { Icon } from "../ui/icon";

bring({ styles: ["room/ring.css"], strings: ["lobby"] });

/** For each number of seats, where each is, from the bottom and counter-clockwise: percentages. */
const PLACES = [
  [[50, 100], [50, 0]],
  [[50, 100], [100, 12], [0, 12]],
  [[50, 100], [100, 50], [50, 0], [0, 50]],
  [[50, 100], [100, 75], [100, 0], [0, 0], [0, 75]],
  [[50, 100], [100, 85], [100, 15], [50, 0], [0, 15], [0, 85]],
];

type NameOfOptions = Pick<SeatInfo, "name"> & { bot: string | null };

export const nameOf = ({ name, bot }: NameOfOptions) =>
  bot ? t("seat.bot", { level: t(`bot.${bot}`) }) : name || t("seat.gone");

/** `nameOf`, where there is no other room for a program's label. */
export const labelledName = (person: NameOfOptions & { program?: boolean }) =>
  person.program ? `${nameOf(person)} (${t("seat.program")})` : nameOf(person);

interface Seating {
  seats: readonly ((Partial<SeatInfo> & Pick<SeatInfo, "name" | "bot">) | null)[];
  rules: { mode: string };
  traits: Pick<Traits, "sides" | "clockwise">;
  host: number | null;
  reserved: number | null;
  you?: number | null;
}

interface RingProps {
  table: Seating;
  offline?: readonly string[];
  chosen?: number | null;
  says?: Record<number, string>;
  onSeat?(seat: number): (() => void) | false;
  children?: Children;
}

/** A seat is a button where `onSeat` gives it something to do. */
export function Ring({ table, offline = [], chosen = null, says = {}, onSeat, children }: RingProps) {
  const { seats, traits, you = null } = table;
  const viewer = chosen ?? you;

  function note(seat: number) {
    const person = seats[seat];
    if (seat === you) return t("you");
    if (seat === chosen && person) return t("seat.yours");
    if (person?.player && offline.includes(person.player)) return t("seat.offline");
    if (person?.away) return t("seat.away");
    if (viewer === null || seat === viewer || new Set(traits.sides).size === seats.length) return "";
    return t(traits.sides[seat] === traits.sides[viewer] ? "seat.partner" : "seat.rival");
  }
  function vacancy(seat: number) {
    if (seat === chosen) return t("seat.yours");
    return t(seat === table.reserved ? "seat.reserved" : "seat.free");
  }
  return (
    <div class="ring">
      <div class="felt ring-top">{children}</div>
      {seats.map((person, seat) => {
        const [x, y] = PLACES[seats.length - 2][seat];
        const act = onSeat?.(seat) || undefined;
        const Tag = act ? "button" : "div";
        return <Tag
          key={seat}
          class={`ring-seat ${x === 50 && seats.length < 6 ? "ring-end" : ""} ${seat === chosen ? "chosen" : ""}`}
          data-seat={seat}
          style={{ "--x": `${(traits.clockwise ? 100 - x : x) / 100}`, "--y": `${y / 100}` }}
          type={act && "button"}
          onClick={act}
        >
          <span class="sr-only">{t("seat.number", { number: seat + 1 })}</span>
          {person
            ? <Avatar key={person.name} name={person.name} player={person.player} seat={seat} bot={person.bot} />
            : <span class="ring-vacant"><Icon name={seat === chosen ? "check" : act ? "plus" : "user"} /></span>}
          {seat === table.host &&
            <span class="ring-host" role="img" aria-label={t("seat.host")}><Icon name="crown" /></span>}
          <span class="ring-plate">
            <bdi>{person ? nameOf(person) : vacancy(seat)}</bdi>
            {person?.program && <small>{t("seat.program")}</small>}
            {note(seat) && <small>{note(seat)}</small>}
            {!!person?.wins && <small>{t("seat.wins", { count: person.wins })}</small>}
            {!!person?.lisas && <small>{tFor(table.rules.mode, "seat.lisas", { count: person.lisas })}</small>}
          </span>
          {says[seat] && <span class="ring-says" aria-hidden="true">{says[seat]}</span>}
        </Tag>;
      })}
    </div>
  );
}
