/** Acts on the round as a whole: announcing, moving the clock, and changing a pairing. */

import type { ClockChange, RoundTable, TournamentRound } from "../../protocol";
import type { DialogProps } from "./desk";
import { t } from "../../i18n/index";
import { Dialog } from "../../ui/dialog";
import { Form, Select, TextArea } from "../../ui/form";
import { useKept } from "../../ui/kept";
import { useState } from "../../view";
import { NumberRow } from "../fields";
import { currentRound, hasBegun } from "../lookup";
import { change } from "../source";
import { MINUTE_MS, sideInWords } from "../words";
import { Act, ActDialog } from "./acts";

const MORE_GRACE_MINUTES = 3;

export function AnnounceDialog({ tournament, onClose }: DialogProps) {
  const [text, setText] = useKept(`tournament.announcement.${tournament.tournament}`, "");
  const run = () => change(tournament, "POST /announcements", { body: { text } }).then(() => setText(undefined));
  const takeDown = (number: number) => change(tournament, "DELETE /announcements/{number}", { number });
  return <Dialog title={t("desk.announce")} onClose={onClose}>
    <div class="stack">
      <Form action={t("desk.announce.action")} onSubmit={() => run().then(onClose)}>
        <TextArea label={t("desk.announce.text")} hint={t("desk.announce.hint")} required autofocus rows={3} maxLength={500} value={text} onChange={setText} />
      </Form>
      <div class="entries">
        {tournament.announcements.map(
          (act) => <Act key={act.number} icon="close" label={t("desk.announce.remove", { text: act.text })} run={() => takeDown(act.number)} />,
        )}
      </div>
    </div>
  </Dialog>;
}

/** For the whole round, or for `table` alone. */
export function TimeDialog({ tournament, round = currentRound(tournament), table, onClose }: DialogProps & { round?: TournamentRound; table?: RoundTable }) {
  const [minutes, setMinutes] = useState<number | null>(5);
  if (!round) return null;
  const move = (how: ClockChange) =>
    change(tournament, "POST /rounds/{round}/clock", { round: round.number, body: { table: table?.number ?? null, ...how } });
  const waiting = (table ? [table] : round.tables).some(({ missing, grace_until: grace }) => missing.length > 0 && grace !== null);
  const title = table ? t("desk.time.table", { table: table.number }) : t("desk.time.round", { round: round.number });
  return <Dialog title={title} onClose={onClose}>
    <div class="stack">
      {(table ?? round).ends_at !== null &&
        <Form action={t("desk.time.extend")} onSubmit={() => move({ extend_ms: Number(minutes) * MINUTE_MS }).then(onClose)}>
          <NumberRow label={t("desk.time.minutes")} least={1} most={240} value={minutes} onChange={setMinutes} />
        </Form>}
      <div class="entries">
        {waiting &&
          <Act
            icon="clock"
            label={t("desk.time.grace", { count: MORE_GRACE_MINUTES })}
            run={() => move({ extend_grace_ms: MORE_GRACE_MINUTES * MINUTE_MS })}
            onDone={onClose}
          />}
        <Act icon="last" label={t("desk.time.call")} warning={t("desk.time.call.text")} run={() => move({ call_time: true })} onDone={onClose} />
      </div>
    </div>
  </Dialog>;
}

/** `table` fills in the first of the two. */
export function SwapDialog({ tournament, table, onClose }: DialogProps & { table?: RoundTable }) {
  const [first, setFirst] = useState(table?.sides[0][0] ?? "");
  const [second, setSecond] = useState("");
  const round = tournament.rounds.find(({ number }) => number === tournament.controls.swap);
  if (!round) return null;
  const option = (place: string) => (entrant: string) => ({
    value: entrant,
    label: `${place}: ${sideInWords(tournament, [entrant])}`,
  });
  const options = [
    ...round.tables.flatMap((each) => (hasBegun(each) ? [] : each.sides.flat().map(option(t("tour.table", { table: each.number }))))),
    ...round.byes.map(option(t("tour.bye"))),
  ];
  const run = () => change(tournament, "POST /rounds/{round}/swap", { round: round.number, body: { entrants: [first, second] } });
  return <ActDialog title={t("desk.swap")} action={t("desk.swap.action")} run={run} onClose={onClose}>
    <Select label={t("desk.swap.first")} value={first} options={options} onChange={setFirst} />
    <Select label={t("desk.swap.second")} value={second} options={options.filter(({ value }) => value !== first)} onChange={setSecond} />
  </ActDialog>;
}
