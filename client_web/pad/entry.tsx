/** The dialogs in which a side's points are written, and an earlier line is corrected. */

import type { Draft } from "../rules/options";
import type { Entry } from "./scoring";
import { t, tFor } from "../i18n/index";
import { scoringOf, traitsOf } from "../rules/traits";
import { Choice } from "../ui/choice";
import { Dialog } from "../ui/dialog";
import { Switch } from "../ui/form";
import { useState } from "../view";
import { Keypad } from "./keypad";
import { bonusFits, bonusesOf, finishesOf, fixedHands, pipsInSet, stakesOf, totals, wouldBruk } from "./scoring";

const isRegional = (rules: Draft) => scoringOf(rules)?.many_doubles === "regional";

export function nameOf(rules: Draft, { kind, points }: Pick<Entry, "kind" | "points">) {
  if (kind !== "bonus") return tFor(rules.mode, `pad.kind.${kind}`);
  if (points < 0) return t("pad.leftovers");
  return t(traitsOf(rules).scores_ends ? "pad.fives" : isRegional(rules) ? "pad.five_doubles" : "pad.kind.bonus");
}

interface NewEntryProps {
  rules: Draft;
  side: number;
  name: string;
  entries: readonly Entry[];
  onWrite(entries: Entry[]): void;
  onClose(): void;
}

export function NewEntry({ rules, side, name, entries, onWrite, onClose }: NewEntryProps) {
  const [finishKind, setFinishKind] = useState<Entry["kind"] | null>(null);
  const [doubled, setDoubled] = useState(false);
  const score = totals(rules, entries);
  const { extra, premio } = stakesOf(rules, entries);
  const finishes = finishesOf(rules);
  const finish = finishes.find(({ kind }) => kind === finishKind);
  const subtracting = rules.leftovers === "subtract";
  const fixed = fixedHands(rules);
  const bonuses = bonusesOf(rules);
  const times = (doubled ? 2 : 1) * (finish?.times ?? 1);
  const canBeVoid = (scoringOf(rules)?.block_tie ?? "void") === "void";

  function writeHand(points: number) {
    if (subtracting) return onWrite([{ kind: "bonus", side, points: -points }]);
    const earned: Entry[] = [];
    if (finish?.points) earned.push({ kind: finish.kind, side, points: finish.points });
    if (premio) earned.push({ kind: "premio", side, points: premio });
    onWrite([...earned, { kind: "hand", side, points: points * times }]);
  }
  const refuse = (points: number) => {
    if (points === 0) return t("pad.zero");
    return points > pipsInSet(rules) ? t("pad.too_many", { most: pipsInSet(rules) }) : "";
  };
  return <Dialog title={name} class="pad-dialog" onClose={onClose}>
    {bonuses.length > 0 &&
      <div class="pad-bonuses" role="group" aria-label={t("pad.bonuses")}>
        {bonuses.map((bonus) => {
          const fits = bonusFits(rules, score[side], bonus.points);
          return <button class="button quiet" disabled={!fits} onClick={() => onWrite([{ ...bonus, side }])}>
            <small>{nameOf(rules, bonus)}</small> {fits ? `+${bonus.points}` : t("pad.no_fit")}
          </button>;
        })}
      </div>}
    {isRegional(rules) &&
      <Switch label={t("pad.doubled")} value={doubled} onChange={setDoubled} />}
    {fixed.length > 0
      ? <div class="pad-fixed">
          {fixed.map(
            ([way, points]) => <button class="button" onClick={() => writeHand(points + extra)}>
              <span>{t(`pad.way.${way}`)}</span> <b>{wouldBruk(rules, score, side) ? t("pad.bruk") : `+${(points + extra) * times}`}</b>
            </button>,
          )}
        </div>
      : <Keypad
          label={t(subtracting ? "pad.leftovers" : "pad.points")}
          action={t(subtracting ? "pad.subtract" : "pad.write")}
          refuse={refuse}
          onWrite={writeHand}
        >
          {finishes.map((one) =>
            bonusFits(rules, score[side], one.points)
              ? <Switch
                  label={`${nameOf(rules, one)} ${one.points ? `+${one.points}` : `×${one.times}`}`}
                  value={one === finish}
                  onChange={(on) => setFinishKind(on ? one.kind : null)}
                />
              : <p class="muted">{nameOf(rules, one)}: {t("pad.no_fit")}</p>,
          )}
          {premio > 0 && <p class="muted">{t("pad.premio", { points: premio })}</p>}
        </Keypad>}
    {canBeVoid &&
      <button class="button quiet" onClick={() => onWrite([{ kind: "hand", side, points: 0 }])}>
        {t(subtracting ? "pad.end_hand" : "pad.void.write")}
      </button>}
  </Dialog>;
}

interface CorrectionProps {
  rules: Draft;
  entry: Entry;
  names: string[];
  onChange(entry: Entry): void;
  onRemove(): void;
  onClose(): void;
}

export function Correction({ rules, entry, names, onChange, onRemove, onClose }: CorrectionProps) {
  const [side, setSide] = useState(entry.side);
  const most = pipsInSet(rules) * (isRegional(rules) || scoringOf(rules)?.capicua_doubles ? 2 : 1);
  const limit = entry.kind === "hand" ? most : Math.max(most, Math.abs(entry.points));
  return <Dialog title={t("pad.correct", { what: nameOf(rules, entry) })} class="pad-dialog" onClose={onClose}>
    <Choice
      label={t("pad.whose")}
      look="pills"
      value={side}
      onChange={setSide}
      options={names.map((label, value) => ({ value, label }))}
    />
    <Keypad
      label={t("pad.points")}
      initial={`${Math.abs(entry.points)}`}
      action={t("save")}
      refuse={(points) => (points > limit ? t("pad.too_many", { most: limit }) : "")}
      onWrite={(points) => onChange({ ...entry, side, points: entry.points < 0 ? -points : points })}
    />
    <button class="button quiet" onClick={onRemove}>{t("pad.remove")}</button>
  </Dialog>;
}
