/** A tournament's online table while it waits for its four players. */

import type { Fixture, Snapshot } from "../protocol";
import { bring } from "../app/lazy";
import { title } from "../app/title";
import { t } from "../i18n/index";
import { useTable } from "../net/table";
import { leave } from "../room/leaving";
import { Ring } from "../room/ring";
import { HouseRules } from "../rules/summary";
import { sound } from "../table/sound";
import { Page } from "../ui/page";
import { Share } from "../ui/share";
import { useEffect } from "../view";
import { TimeLeft } from "./clock";
import { namesAt, tableAt } from "./lookup";
import { pagePath, useTournament } from "./source";
import { fixturePath } from "./summons";
import { namesInWords } from "./words";

bring({ styles: ["room/room.css", "tournaments/styles/tournament.css"] });

const whereInWords = ({ round, number }: Fixture) => t("fixture.where", { round, table: number });

export function FixtureWaiting({ snapshot, fixture }: { snapshot: Snapshot; fixture: Fixture }) {
  const { presence } = useTable();
  const { data: tournament } = useTournament(fixture.tournament);
  const seated = snapshot.you !== null;
  useEffect(() => {
    if (!seated) return;
    sound("turn");
    title.set({ alert: whereInWords(fixture) });
    return () => title.set({ alert: "" });
  }, [seated]);

  const table = tournament && tableAt(tournament, fixture.round, fixture.number)?.table;
  const absent = (player: string | null) => !snapshot.seats.some((person) => person && person.player === player);
  const missing = tournament && table ? namesAt(tournament, table, absent) : [];
  const pausedAt = tournament?.paused_at ?? null;
  const byDate = fixture.grace_until === 0;
  return <Page title={fixture.name} class="wide tour" onBack={() => leave(snapshot)} backLabel={t("free.action")}>
    <div class="stack columns">
      <Ring table={snapshot} offline={presence.offline}>
        <small>{whereInWords(fixture)}</small>
        {!byDate && <b class="tour-grace"><TimeLeft until={table?.grace_until ?? fixture.grace_until} pausedAt={pausedAt} /></b>}
      </Ring>
      <div class="stack room-side">
        <div class="panel stack centred" role="status">
          {pausedAt !== null && <b>{t("fixture.paused")}</b>}
          {missing.length > 0 && <b>{t("tour.waiting_for", { names: namesInWords(missing) })}</b>}
          <p class="muted">{t(byDate ? "fixture.by_date" : "fixture.grace")}</p>
        </div>
        {byDate && <Share path={fixturePath(fixture, fixture.round)} message={t("fixture.invite", { name: fixture.name })} />}
        <HouseRules table={snapshot} />
        <a class="button quiet" href={pagePath(fixture)}>{t("fixture.see")}</a>
      </div>
    </div>
  </Page>;
}
