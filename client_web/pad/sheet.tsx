/** The pad itself: the hands written so far, and each side's total, which is tapped to add to it. */

import type { Draft } from "../rules/options";
import type { Children } from "../view";
import type { Entry } from "./scoring";
import { lastOf } from "../app/builtins";
import { bring } from "../app/lazy";
import { t, tFor } from "../i18n/index";
import { useWakeLock } from "../table/awake";
import { Icon } from "../ui/icon";
import { toast } from "../ui/toast";
import { useEffect, useRef, useState } from "../view";
import { Correction, NewEntry, nameOf } from "./entry";
import { MOST_ENTRIES, bruksIn, byHand, firstWith, isVoid, losesByLisa, totals, withRoom, without } from "./scoring";

bring({ styles: ["pad/pad.css"], strings: ["pad"] });

interface SheetProps {
  rules: Draft;
  names: string[];
  entries: Entry[];
  winner: number | null;
  locked?: boolean;
  score?: readonly number[];
  clock?: Children;
  onChange(entries: Entry[]): void;
  /** What Undo does, in place of taking back the last line. */
  onUndo?(): void;
  children?: Children;
}

/**
 * With a `winner` nothing more is added, and with `locked` nothing is changed at all. `score`
 * stands in for the entries' totals. The children go above the totals, and `clock` beside Undo.
 */
export function Sheet({
  rules,
  names,
  entries,
  winner,
  locked = false,
  score: given,
  clock,
  onChange,
  onUndo,
  children,
}: SheetProps) {
  const [adding, setAdding] = useState<number | null>(null);
  const [correcting, setCorrecting] = useState<{ index: number; among: string } | null>(null);
  const score = given ?? totals(rules, entries);
  const open = winner === null && !locked;
  const written = JSON.stringify(entries);
  // Another phone or tab may rewrite the sheet while a line is being corrected.
  const line = correcting?.among === written && !locked ? correcting.index : null;
  useWakeLock(open);
  useEffect(() => scrollTo(0, document.body.scrollHeight), [entries.length]);
  useSideKeys(open ? names.length : 0, setAdding);

  function change(next: Entry[]) {
    setAdding(null);
    setCorrecting(null);
    if (next.length > MOST_ENTRIES) toast(t("pad.full", { most: MOST_ENTRIES }));
    else onChange(next);
  }
  const undo = onUndo ?? (entries.length ? () => change(without(entries, entries.length - 1)) : undefined);
  const goal = Number(rules.goal ?? Infinity);
  const byBonus = open && Math.max(...score) >= goal && lastOf(entries)?.kind !== "hand";

  const total = (name: string, side: number) => {
    const facesLisa = open && losesByLisa(rules, entries, side) && score[1 - side] * 2 >= goal;
    const left = goal - score[side];
    return <button
      class={`pad-total pad-side-${side} ${side === winner ? "pad-winner" : ""}`}
      aria-disabled={!open}
      onClick={() => open && setAdding(side)}
    >
      {open && <span class="sr-only">{t("pad.add_to")}</span>}
      <bdi class="clipped">{name}</bdi>
      <b>{score[side]}</b>
      {open && <Icon name="plus" />}{side === winner && <Icon name="crown" />}
      <small>
        {open && left > 0 && left < Infinity && t("pad.left", { count: left })}
        {facesLisa && <> <em>{tFor(rules.mode, "pad.lisa_danger")}</em></>}
      </small>
    </button>;
  };

  return <>
    <Hands
      {...{ rules, names, entries }}
      onPick={locked ? null : (index: number) => setCorrecting({ index, among: written })}
    />
    <div class="docked pad-dock">
      {byBonus && <p class="pad-note" role="status">{t("pad.finish_hand")}</p>}
      {children}
      <div class={`pad-totals pad-of-${names.length}`}>{names.map(total)}</div>
      <p class="sr-only" role="status">{names.map((name, side) => `${name} ${score[side]}`).join(", ")}</p>
      {(clock || !locked) &&
        <div class="pad-tools">
          {clock}
          {!locked &&
            <button class="button" aria-disabled={!undo} onClick={undo}>
              <Icon name="back" />{t("pad.undo")}
            </button>}
        </div>}
    </div>
    {adding !== null &&
      open &&
      <NewEntry
        rules={rules}
        side={adding}
        name={names[adding]}
        entries={entries}
        onWrite={(added) => change(withRoom(rules, [...entries, ...added]))}
        onClose={() => setAdding(null)}
      />}
    {line !== null &&
      <Correction
        {...{ rules, names }}
        entry={entries[line]}
        onChange={(entry) => change(corrected(entries, line, entry))}
        onRemove={() => change(without(entries, line))}
        onClose={() => setCorrecting(null)}
      />}
  </>;
}

/** A hand that is given to another side takes its bonuses for winning along. */
const corrected = (entries: Entry[], index: number, entry: Entry) =>
  entries.map((old, place) => {
    if (place === index) return entry;
    return place >= firstWith(entries, index) && place < index ? { ...old, side: entry.side } : old;
  });

/** The keys 1, 2... choose a side while no dialog is open. */
function useSideKeys(sides: number, onChoose: (side: number) => void) {
  const choose = useRef(onChoose);
  choose.current = onChoose;
  useEffect(() => {
    const pressed = (event: KeyboardEvent) => {
      const side = Number(event.key) - 1;
      if (!(side >= 0 && side < sides) || event.ctrlKey || event.metaKey || event.altKey) return;
      if (document.querySelector("dialog[open]")) return;
      event.preventDefault();
      choose.current(side);
    };
    addEventListener("keydown", pressed);
    return () => removeEventListener("keydown", pressed);
  }, [sides]);
}

type HandsProps = { rules: Draft; names: string[]; entries: Entry[]; onPick: ((index: number) => void) | null };

function Hands({ rules, names, entries, onPick }: HandsProps) {
  const bruks = bruksIn(rules, entries);
  const mark = (index: number) => {
    const entry = entries[index];
    const face = isVoid(entry)
      ? <small>{t(rules.leftovers === "subtract" ? "pad.end_hand" : "pad.void")}</small>
      : <>{entry.kind !== "hand" && <><small>{nameOf(rules, entry)}</small> </>}<b>{bruks.includes(index) ? t("pad.bruk") : entry.points}</b></>;
    return onPick
      ? <button class="pad-mark" onClick={() => onPick(index)}>{face}<span class="sr-only">, {t("pad.tap_to_correct")}</span></button>
      : <span class="pad-mark">{face}</span>;
  };
  return <section class={`paper pad-paper pad-of-${names.length}`}>
    <table>
      <thead>
        <tr>
          <th scope="col"><span class="sr-only">{t("pad.kind.hand")}</span></th>
          {names.map((name, side) => <th scope="col" class={`pad-side-${side}`}><bdi>{name}</bdi></th>)}
        </tr>
      </thead>
      <tbody>
        {byHand(entries).map(
          (places, hand) => <tr>
            <th scope="row">{hand + 1}</th>
            {names.map(
              (_, side) => <td class={`pad-side-${side}`}>{places.filter((index) => entries[index].side === side).map(mark)}</td>,
            )}
          </tr>,
        )}
      </tbody>
    </table>
    {!entries.length && onPick && <p class="muted">{t("pad.empty")}</p>}
  </section>;
}

export function Verdict({ mode, name, lisa, children }: { mode: string; name: string; lisa: boolean; children?: Children }) {
  return <div class="pad-verdict">
    <p role="alert">
      <span class="display">{t("pad.won", { name })}</span> {lisa && <em>{tFor(mode, "pad.lisa")}</em>}
    </p>
    {children}
  </div>;
}
