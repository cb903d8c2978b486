/** Acts on one table: its result, a walkover, its clock, its pairing and its score pad. */

import type { IconName } from "../../ui/icon";
import type { ComponentType } from "../../view";
import type { AtTable } from "../rounds";
import { t } from "../../i18n/index";
import { useApi } from "../../net/use-api";
import { isShutOut } from "../../rules/lisa";
import { traitsOf } from "../../rules/traits";
import { Action } from "../../ui/action";
import { Dialog } from "../../ui/dialog";
import { Form, Switch } from "../../ui/form";
import { Awaiting } from "../../ui/page";
import { useState } from "../../view";
import { NumberRow } from "../fields";
import { latestRound, takesSwaps } from "../lookup";
import { numbersOf, setResult } from "../rounds";
import { change } from "../source";
import { sideInWords } from "../words";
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
  const started = round.status !== "paired";
  const latest = round === latestRound(tournament);
  const unsettled = latest && !table.score && tournament.status !== "finished";
  return <Dialog title={t("fixture.where", { round: round.number, table: table.number })} onClose={onClose}>
    <div class="stack">
      {started ? <ResultForm {...props} /> : <p class="muted">{t("error.wrong_state.round_not_started")}</p>}
      <div class="entries">
        {started && opens("user", t("desk.walkover"), WalkoverDialog)}
        {unsettled && started && opens("clock", t("desk.time.table", { table: table.number }), TimeDialog)}
        {unsettled && !table.live_score && takesSwaps(tournament, round) && opens("swap", t("desk.swap"), SwapDialog)}
        {unsettled && table.by_hand && opens("qr", t("desk.pad"), PadDialog)}
        {unsettled &&
          tournament.settings.venue === "online" &&
          <Act
            icon={table.by_hand ? "tile" : "table"}
            label={t(table.by_hand ? "desk.online" : "desk.by_hand")}
            run={() => change(tournament, "PATCH /rounds/{round}/tables/{number}", { ...numbersOf(props), body: { by_hand: !table.by_hand } })}
          />}
        {latest &&
          table.score &&
          <Act icon="close" label={t("desk.clear")} warning={t("desk.clear.text")} run={() => change(tournament, "DELETE /rounds/{round}/tables/{number}", numbersOf(props))} onDone={onClose} />}
      </div>
    </div>
  </Dialog>;
}

function ResultForm(props: Props) {
  const { tournament, table, onClose } = props;
  const known = table.score ?? (table.by_hand ? table.live_score : null);
  const [score, setScore] = useState<readonly (number | null)[]>(known ?? [null, null]);
  const [marked, setMarked] = useState<boolean | null>(null);
  // Unless the switch is touched the server decides, and this is what it will make of the score.
  const settled = table.status === "reported" || (table.score !== null && !table.absent.length);
  const traits = traitsOf(tournament.settings.rules);
  const scorers = [0, 1].filter((side) => score[side] !== 0);
  const shutOut = [0, 1].some((side) => isShutOut(traits, side, scorers));
  const lisa = marked ?? (settled && score.join() === known?.join() ? table.lisa : shutOut);
  const save = () => setResult(props, { score: score.map(Number), lisa: marked }).then(onClose);
  return <Form action={t(table.score ? "desk.result.correct" : "desk.result.save")} onSubmit={save}>
    {table.sides.map(
      (entrants, side) => <NumberRow
        label={sideInWords(tournament, entrants)}
        least={0}
        most={9999}
        autofocus={side === 0}
        value={score[side]}
        onChange={(points) => setScore(score.map((old, place) => (place === side ? points : old)))}
      />,
    )}
    {traits.has_lisa && <Switch label={t("tour.table.lisa")} hint={t("desk.result.lisa")} value={lisa} onChange={setMarked} />}
    {table.table && table.status === "playing" && <p class="muted">{t("desk.result.ends_match")}</p>}
  </Form>;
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

function PadDialog({ tournament, table, onClose }: Props) {
  const answer = useApi("GET /api/tournaments/{tournament}/pads", { tournament: tournament.tournament }, { signed: true });
  const pad = answer.data?.pads.find(({ number }) => number === table.number)?.pad;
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
