/** Acts on one table: its result, a walkover or a foul, its clock or dates, its pairing and its score pad. */

import type { IconName } from "../../ui/icon";
import type { ComponentType } from "../../view";
import type { AtTable } from "../lookup";
import { t } from "../../i18n/index";
import { useApi } from "../../net/use-api";
import { Action } from "../../ui/action";
import { Choice } from "../../ui/choice";
import { Dialog } from "../../ui/dialog";
import { Form, Switch } from "../../ui/form";
import { Awaiting } from "../../ui/page";
import { Share } from "../../ui/share";
import { useState } from "../../view";
import { DatesDialog } from "../dates";
import { byPairs, hasBegun, numbersOf } from "../lookup";
import { correct, restart, setResult } from "../results";
import { ScoreForm } from "../score-form";
import { change } from "../source";
import { fixturePath } from "../summons";
import { sideInWords, tableInWords } from "../words";
import { Act } from "./acts";
import { SwapDialog, TimeDialog } from "./round";

type Props = AtTable & { onClose(): void };

export function TableDialog(props: Props) {
  const { tournament, round, table, onClose } = props;
  const [Inner, setInner] = useState<ComponentType<typeof props> | null>(null);
  if (Inner) return <Inner {...props} />;
  const opens = (icon: IconName, label: string, dialog: ComponentType<typeof props>) => (
    <Action icon={icon} label={label} onClick={() => setInner(() => dialog)} />
  );
  const { controls, settings } = tournament;
  const started = round.status !== "paired";
  const unsettled = table.status !== "finished";
  const reliedOn = controls.relied_on.some(([inRound, number]) => inRound === round.number && number === table.number);
  const clearable = controls.clear.includes(round.number) && !reliedOn;
  // Except by date, a pad's link serves only the latest round to have started.
  const hasPad = table.by_hand && (settings.by_date || tournament.rounds.slice(round.number).every(({ status }) => status === "paired"));
  const clear = () => change(tournament, "DELETE /rounds/{round}/tables/{number}", numbersOf(props));
  return <Dialog title={tableInWords(props)} onClose={onClose}>
    <div class="stack">
      {started
        ? <ScoreForm at={props} action={t(table.score ? "desk.result.correct" : "desk.result.save")} onSave={(result) => setResult(props, result).then(onClose)}>
            {table.table && table.status === "playing" && <p class="muted">{t("desk.result.ends_match")}</p>}
            {table.foul !== null && <p class="muted">{t("desk.result.ends_foul")}</p>}
          </ScoreForm>
        : <p class="muted">{t("error.wrong_state.round_not_started")}</p>}
      <div class="entries">
        {unsettled && settings.by_date && opens("clock", t("desk.dates"), DatesDialog)}
        {started && opens("user", t("desk.walkover"), byPairs(tournament) ? WalkoverDialog : AbsentDialog)}
        {started && opens("warning", t("desk.foul"), FoulDialog)}
        {unsettled && started && (!settings.by_date || table.ends_at !== null) && opens("clock", t("desk.time.table", { table: table.number }), TimeDialog)}
        {controls.swap === round.number && !hasBegun(table) && opens("swap", t("desk.swap"), SwapDialog)}
        {unsettled && hasPad && opens("qr", t("desk.pad"), PadDialog)}
        {unsettled &&
          !hasBegun(table) &&
          settings.venue === "online" &&
          <Act
            icon={table.by_hand ? "tile" : "table"}
            label={t(table.by_hand ? "desk.online" : "desk.by_hand")}
            run={() => change(tournament, "PATCH /rounds/{round}/tables/{number}", { ...numbersOf(props), body: { by_hand: !table.by_hand } })}
          />}
        {clearable && table.score && <Act icon="close" label={t("desk.clear")} warning={t("desk.clear.text")} run={() => correct(tournament, clear)} onDone={onClose} />}
        {clearable &&
          table.live_score &&
          <Act icon="first" label={t("desk.restart")} warning={t("desk.restart.text")} run={() => restart(props)} onDone={onClose} />}
      </div>
      {unsettled &&
        settings.by_date &&
        !table.by_hand &&
        <Share path={fixturePath(tournament, round.number)} message={t("fixture.invite", { name: settings.name })} urgent={false} />}
    </div>
  </Dialog>;
}

function WalkoverDialog(props: Props) {
  const { tournament, table, onClose } = props;
  const row = (absent: number[], label: string) =>
    <Act icon="close" label={label} run={() => setResult(props, { absent })} onDone={onClose} />;
  return <Dialog title={t("desk.walkover.who")} onClose={onClose}>
    <div class="entries">
      {table.sides.map((entrants, side) => row([side], sideInWords(tournament, entrants)))} {row([0, 1], t("tour.table.nobody"))}
    </div>
  </Dialog>;
}

/** In an individual, only those who stayed away lose. */
function AbsentDialog(props: Props) {
  const { tournament, table, onClose } = props;
  const [absent, setAbsent] = useState(table.absent.flatMap((side) => table.sides[side]).filter((entrant) => !table.excused.includes(entrant)));
  async function save() {
    if (absent.length) await setResult(props, { absent_entrants: absent });
    onClose();
  }
  return <Dialog title={t("desk.walkover.who")} onClose={onClose}>
    <Form action={t("save")} onSubmit={save}>
      {table.sides.flat().map(
        (entrant) => <Switch
          label={sideInWords(tournament, [entrant])}
          value={absent.includes(entrant)}
          onChange={(on) => setAbsent(on ? [...absent, entrant] : absent.filter((other) => other !== entrant))}
        />,
      )}
      <p class="muted">{t("desk.walkover.alone")}</p>
    </Form>
  </Dialog>;
}

function FoulDialog(props: Props) {
  const { tournament, table, onClose } = props;
  const [foul, setFoul] = useState(table.foul);
  return <Dialog title={t("desk.foul")} onClose={onClose}>
    <ScoreForm at={props} byFoul action={t("desk.result.save")} onSave={({ score }) => setResult(props, { score, foul }).then(onClose)}>
      <Choice
        label={t("desk.foul.who")}
        look="rows"
        titled
        required
        value={foul}
        onChange={setFoul}
        options={table.sides.map((entrants, side) => ({ value: side, label: sideInWords(tournament, entrants) }))}
      />
      <p class="muted">{t("desk.foul.text")}</p>
    </ScoreForm>
  </Dialog>;
}

function PadDialog({ tournament, round, table, onClose }: Props) {
  const answer = useApi("GET /api/tournaments/{tournament}/pads", { tournament: tournament.tournament }, { signed: true });
  const pad = answer.data?.pads.find((link) => link.number === table.number && (link.round ?? round.number) === round.number)?.pad;
  return <Dialog title={`${t("desk.pad")} · ${t("tour.table", { table: table.number })}`} onClose={onClose}>
    {pad
      ? <div class="stack">
          <img class="share-qr" src={`/qr/pad/${pad}`} alt={t("share.qr")} width="240" height="240" />
          <p class="muted centred">{t("desk.pad.text")}</p>
          <a class="button" href={`/pad/${pad}`}>{t("desk.pad.open")}</a>
        </div>
      : <Awaiting answer={answer} />}
  </Dialog>;
}
