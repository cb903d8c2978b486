/** Playing by a date: setting dates, and the feed for a calendar. */

import type { RoundTable, Tournament, TournamentRound } from "../protocol";
import { t } from "../i18n/index";
import { urlOf } from "../net/api";
import { Dialog } from "../ui/dialog";
import { Field, Form } from "../ui/form";
import { useState } from "../view";
import { localTime } from "./fields";
import { useRole } from "./role";
import { change } from "./source";
import { lastDayInWords } from "./words";

type DatesDialogProps = { tournament: Tournament; round: TournamentRound; table?: RoundTable; onClose(): void };

/** Of a round, or of its `table`. A fixture's players set only the time that they have agreed. */
export function DatesDialog({ tournament, round, table, onClose }: DatesDialogProps) {
  const role = useRole();
  const { play_at: at, play_by: by } = table ?? round;
  // Only what is typed is sent, so that a fixture goes on following its round in the rest.
  const [typed, setTyped] = useState<{ play_at?: number | null; play_by?: number | null }>({});
  const save = () =>
    table
      ? change(tournament, "PATCH /rounds/{round}/tables/{number}", { round: round.number, number: table.number, body: typed })
      : change(tournament, "PATCH /rounds/{round}", { round: round.number, body: typed });
  const title = table ? t("fixture.where", { round: round.number, table: table.number }) : t("tour.dates.round", { round: round.number });
  return <Dialog title={title} onClose={onClose}>
    <Form action={t("save")} onSubmit={() => save().then(onClose)}>
      <Field
        label={t("tour.dates.play_at")}
        hint={role || by === null ? t("tour.dates.optional") : t("tour.play_by", { day: lastDayInWords(by) })}
        type="datetime-local"
        max="9999-12-31T23:59"
        defaultValue={at === null ? "" : localTime(at)}
        onChange={(text) => setTyped({ ...typed, play_at: text ? new Date(text).getTime() : null })}
      />
      {role &&
        <Field
          label={t("tour.dates.play_by")}
          hint={t("tour.dates.play_by.hint")}
          type="date"
          max="9999-12-31"
          defaultValue={by === null ? "" : localTime(by).slice(0, 10)}
          onChange={(day) => setTyped({ ...typed, play_by: day ? new Date(`${day}T23:59`).getTime() : null })}
        />}
    </Form>
  </Dialog>;
}

/** With `entrant`, their fixtures; otherwise the start, or each round's dates. */
export function CalendarLinks({ tournament, entrant }: { tournament: Tournament; entrant?: string }) {
  const path = urlOf("GET /api/tournaments/{tournament}/calendar.ics", { tournament: tournament.tournament, entrant });
  const feed = tournament.settings.by_date;
  return <p class="tour-calendars">
    {feed && <a href={`webcal://${location.host}${path}`}>{t("tour.calendar.follow")}</a>}
    <a href={path} download>{t(feed ? "tour.calendar.file" : "tour.calendar")}</a>
  </p>;
}
