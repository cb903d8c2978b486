/** Acts on one entrant: checking in, names, substitutes, seeding, penalties, withdrawal and disqualification. */

import type { EntrantChanges, TournamentEntrant } from "../../protocol";
import type { IconName } from "../../ui/icon";
import type { ComponentType } from "../../view";
import type { Named } from "./club-person";
import type { DialogProps } from "./desk";
import { LONGEST_NAME } from "../../account/name";
import { t } from "../../i18n/index";
import { Action } from "../../ui/action";
import { Choice } from "../../ui/choice";
import { Dialog } from "../../ui/dialog";
import { Field, Select } from "../../ui/form";
import { useState } from "../../view";
import { EntrantMatches } from "../entrants";
import { NumberRow } from "../fields";
import { hasBeenPaired, placeIn } from "../lookup";
import { correct } from "../results";
import { change } from "../source";
import { namesInWords, stageInWords } from "../words";
import { Act, ActDialog } from "./acts";
import { NameFields, PersonChoice, useRoster } from "./club-person";

type Props = DialogProps & { entrant: TournamentEntrant };

/** Among the players who can come in, it stands for a name to be typed. */
const TYPED = "typed";

const isTyped = ({ names, players }: TournamentEntrant, place: number) => players[place] === null && names[place] !== "";

const changeEntrant = ({ tournament, entrant: { entrant } }: Props, body: EntrantChanges) =>
  correct(tournament, () => change(tournament, "PATCH /entrants/{entrant}", { entrant, body }));

export function EntrantDialog(props: Props) {
  const { tournament, entrant, onClose } = props;
  const [Inner, setInner] = useState<ComponentType<typeof props> | null>(null);
  if (Inner) return <Inner {...props} />;
  const opens = (icon: IconName, label: string, dialog: ComponentType<typeof props>) => (
    <Action icon={icon} label={label} onClick={() => setInner(() => dialog)} />
  );
  const patch = (changes: EntrantChanges) => () => changeEntrant(props, changes);
  const { withdrawn, disqualified, checked_in: checkedIn, substitute } = entrant;
  const live = tournament.status !== "finished";
  const played = hasBeenPaired(tournament, entrant.entrant);
  const penalties = tournament.penalties.filter((penalty) => penalty.entrant === entrant.entrant);
  return <Dialog title={namesInWords(entrant.names)} onClose={onClose}>
    <div class="stack">
      {played && <EntrantMatches tournament={tournament} entrant={entrant.entrant} />}
      <div class="entries">
        {live &&
          !withdrawn &&
          !(played && checkedIn) &&
          <Act icon={checkedIn ? "minus" : "check"} label={t(checkedIn ? "desk.check_out" : "desk.check_in")} run={patch({ checked_in: !checkedIn })} onDone={onClose} />}
        {entrant.names.some((_, place) => isTyped(entrant, place)) &&
          opens("edit", t(tournament.club ? "desk.rename.in_club" : "desk.rename"), RenameDialog)}
        {live && !substitute && opens("swap", t(entrant.complete ? "desk.substitute" : "desk.add_partner"), SubstituteDialog)}
        {!tournament.rounds.length && !substitute && opens("sort", t("desk.seed"), SeedDialog)}
        {played && opens("warning", t("desk.penalty"), PenaltyDialog)}
        {penalties.map(
          ({ penalty, points, reason }) =>
            <Act key={penalty} icon="plus" label={t("desk.penalty.lift", { points, reason })} run={() => correct(tournament, () => change(tournament, "DELETE /penalties/{penalty}", { penalty }))} />,
        )}
        {disqualified && <Act icon="plus" label={t("desk.requalify")} run={patch({ disqualified: false })} onDone={onClose} />}
        {live && withdrawn && !disqualified && <Act icon="plus" label={t("desk.reinstate")} run={patch({ withdrawn: false })} onDone={onClose} />}
        {live &&
          played &&
          !withdrawn &&
          <Act icon="leave" label={t("desk.withdraw")} warning={t("desk.withdraw.text")} run={patch({ withdrawn: true })} onDone={onClose} />}
        {played && !disqualified && opens("block", t("desk.disqualify"), DisqualifyDialog)}
        {live &&
          !played &&
          <Act icon="close" label={t("desk.remove")} warning={t("desk.remove.text")} run={() => change(tournament, "DELETE /entrants/{entrant}", { entrant: entrant.entrant })} onDone={onClose} />}
      </div>
    </div>
  </Dialog>;
}

function RenameDialog({ tournament, entrant, onClose }: Props) {
  const roster = useRoster(tournament, entrant.entrant);
  const [people, setPeople] = useState<Named[]>(
    entrant.names.map((name, place) => ({ name, person: entrant.roster[place] ?? undefined, fixed: !isTyped(entrant, place) })),
  );
  const names = people.map(({ name }) => name);
  const chosen = roster && people.map(({ name, person, fixed }) => (fixed ? null : (person ?? roster.suggest(name))));
  const run = () => change(tournament, "PATCH /entrants/{entrant}", { entrant: entrant.entrant, body: { names, roster: chosen } });
  return <ActDialog title={t("desk.rename")} action={t("save")} run={run} onClose={onClose}>
    <NameFields roster={roster} people={people} onChange={setPeople} />
  </ActDialog>;
}

function SubstituteDialog({ tournament, entrant, onClose }: Props) {
  const [place, setPlace] = useState(entrant.complete ? 0 : 1);
  const [coming, setComing] = useState("");
  const [name, setName] = useState("");
  const roster = useRoster(tournament);
  const [chosen, setChosen] = useState<string | null>(null);
  const person = roster && (chosen ?? roster.suggest(name));
  const inPerson = tournament.settings.venue === "in_person";
  const waiting = tournament.entrants
    .filter((other) => other !== entrant && !other.withdrawn && (other.substitute || !other.complete))
    .flatMap(({ players, names }) => (players[0] ? [{ value: players[0], label: namesInWords(names) }] : []));
  const typed = inPerson && (coming === TYPED || !waiting.length);
  const options = inPerson ? [...waiting, { value: TYPED, label: t("desk.substitute.other") }] : waiting;
  const run = () =>
    change(tournament, "POST /entrants/{entrant}/substitute", { entrant: entrant.entrant, body: typed ? { place, name, roster: person } : { place, player: coming } });
  const label = t("desk.substitute.coming");
  return <ActDialog title={t(entrant.complete ? "desk.substitute" : "desk.add_partner")} action={t("save")} run={run} onClose={onClose}>
    {entrant.complete &&
      <Choice
        label={t("desk.substitute.leaving")}
        titled
        look="rows"
        value={place}
        onChange={setPlace}
        options={entrant.names.map((name, value) => ({ value, label: namesInWords([name]) }))}
      />}
    {(!inPerson || waiting.length > 0) && <Select label={label} value={coming} options={options} onChange={setComing} />}
    {typed && <Field label={waiting.length ? t("desk.rename.first") : label} required maxLength={LONGEST_NAME} value={name} onChange={setName} />}
    {typed && roster && person && name.trim() !== "" && <PersonChoice roster={roster} name={name} value={person} onChange={setChosen} />}
    <p class="muted">{t(!typed && !waiting.length ? "desk.substitute.none" : "desk.substitute.text")}</p>
  </ActDialog>;
}

function SeedDialog({ tournament, entrant, onClose }: Props) {
  const { entrants } = tournament;
  const [seed, setSeed] = useState<number | null>(entrants.indexOf(entrant) + 1);
  function run() {
    const order = entrants.filter((other) => other !== entrant);
    order.splice(Number(seed) - 1, 0, entrant);
    return change(tournament, "PUT /seeds", { body: { entrants: order.map((one) => one.entrant) } });
  }
  return <ActDialog title={t("desk.seed")} action={t("save")} run={run} onClose={onClose}>
    <NumberRow label={namesInWords(entrant.names)} least={1} most={entrants.length} autofocus value={seed} onChange={setSeed} />
    <p class="muted">{t("desk.seed.text")}</p>
  </ActDialog>;
}

function PenaltyDialog({ tournament, entrant, onClose }: Props) {
  const [points, setPoints] = useState<number | null>(null);
  const [reason, setReason] = useState("");
  const played = new Set(tournament.rounds.filter((round) => round.status !== "paired" && placeIn(round, entrant.entrant)).map((round) => round.stage_number));
  const [stage, setStage] = useState<number | null>(played.size > 1 ? Math.max(...played) : null);
  const run = () =>
    correct(tournament, () => change(tournament, "POST /penalties", { body: { entrant: entrant.entrant, points: Number(points), reason, stage } }));
  return <ActDialog title={namesInWords(entrant.names)} action={t("desk.penalty")} run={run} onClose={onClose}>
    <NumberRow label={t("desk.penalty.points")} least={1} most={9999} autofocus value={points} onChange={setPoints} />
    <Field label={t("desk.penalty.reason")} hint={t("desk.penalty.hint")} required maxLength={200} value={reason} onChange={setReason} />
    {stage !== null &&
      <Choice
        label={t("desk.penalty.stage")}
        look="rows"
        titled
        value={stage}
        onChange={setStage}
        options={[...played].map((value) => ({ value, label: stageInWords(value, tournament.settings.stages[value - 1]) }))}
      />}
  </ActDialog>;
}

function DisqualifyDialog(props: Props) {
  const [reason, setReason] = useState("");
  const run = () => changeEntrant(props, { disqualified: true, reason });
  return <ActDialog title={namesInWords(props.entrant.names)} action={t("desk.disqualify")} run={run} onClose={props.onClose}>
    <p>{t("desk.disqualify.text")}</p>
    <Field label={t("desk.penalty.reason")} hint={t("desk.disqualify.hint")} autofocus maxLength={200} value={reason} onChange={setReason} />
  </ActDialog>;
}
