/** What a player who cannot see the table may ask of it. Every answer is there for anyone who can. */

import type { Scene } from "../table/scene";
import { t } from "../i18n/index";
import { takesKeys } from "../table/focus";
import { passedOn, spoken } from "../table/scene";
import { layLine } from "../tiles/layout";
import { halves, laying } from "../tiles/notation";
import { useEffect, useMemo, useRef, useState } from "../view";
import { fallSilent, sayAloud } from "./voice";

type Table = { scene: Scene; held: readonly string[] };

const movesOf = ({ scene }: Table) => scene.moves.map(({ move }) => move);

function wholeLine(table: Table) {
  const { tiles, arms } = layLine(movesOf(table), Infinity);
  if (!arms) return t("table.line.empty");
  const faces = [...tiles].sort((a, b) => a.x - b.x).map(({ face }) => spoken(face));
  const ends = t("table.line", { count: tiles.length, left: arms.L.number, right: arms.R.number });
  return `${ends} ${t("ask.line.answer", { tiles: faces.join(", ") })}`;
}

function passes({ scene }: Table) {
  const said = passedOn(scene).flatMap((numbers, seat) =>
    numbers.length ? [t("ask.passes.answer", { name: scene.sitters[seat].name, numbers: numbers.join(", ") })] : [],
  );
  return said.join(" ") || t("ask.passes.none");
}

function howMany(table: Table, number: number) {
  const among = (tiles: readonly string[]) => tiles.filter((tile) => halves(tile).includes(number)).length;
  const laid = movesOf(table).flatMap((move) => laying(move)?.tile ?? []);
  const out = t("ask.number.answer", { number, out: among(laid), all: table.scene.traits.max_pip + 1 });
  if (table.scene.you === null) return out;
  return `${out} ${t("ask.number.held", { count: among(table.held.filter((tile) => !laid.includes(tile))) })}`;
}

function openNumbers(table: Table) {
  const { arms } = layLine(movesOf(table), Infinity);
  if (!arms) return t("table.line.empty");
  return [...new Set([arms.L.number, arms.R.number])].map((number) => howMany(table, number)).join(" ");
}

const KEYS: Record<string, ((table: Table) => string) | undefined> = { l: wholeLine, p: passes, n: openNumbers };

/** Out of sight until the keyboard reaches it. */
export function Questions(table: Table) {
  const latest = useRef(table);
  latest.current = table;
  const [answer, setAnswer] = useState({ text: "", asks: 0 });
  function ask(question: (table: Table) => string) {
    const text = question(latest.current);
    setAnswer(({ asks }) => ({ text, asks: asks + 1 }));
    fallSilent();
    sayAloud(text);
  }
  useEffect(() => {
    const keyed = ({ key, target, altKey, ctrlKey, metaKey }: KeyboardEvent) => {
      const question = !(altKey || ctrlKey || metaKey || takesKeys(target)) && KEYS[key.toLowerCase()];
      if (question) ask(question);
    };
    addEventListener("keydown", keyed);
    return () => removeEventListener("keydown", keyed);
  }, []);

  const { max_pip: highest } = table.scene.traits;
  const title = t("ask.title");
  const buttons = useMemo(
    () => <>
      <button class="button" aria-keyshortcuts="L" onClick={() => ask(wholeLine)}>{t("ask.line")}</button>
      <button class="button" aria-keyshortcuts="P" onClick={() => ask(passes)}>{t("ask.passes")}</button>
      {Array.from({ length: highest + 1 }, (_, number) =>
        <button class="button icon" aria-label={t("ask.number", { number })} onClick={() => ask((now) => howMany(now, number))}>
          {number}
        </button>,
      )}
    </>,
    [highest, title],
  );
  return <section class="questions" aria-label={title}>
    {buttons}
    {/* A new element each time, so that the same answer is read again. */}
    <div aria-live="assertive"><p key={answer.asks}>{answer.text}</p></div>
  </section>;
}
