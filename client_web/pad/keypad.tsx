/** A field for a hand's points, with keys of its own so that a phone's keyboard covers nothing. */

import type { Children } from "../view";
import { t } from "../i18n/index";
import { useLayoutEffect, useRef, useState } from "../view";
import { readSum } from "./scoring";

const LONGEST = 24;

interface KeypadProps {
  label: string;
  initial?: string;
  action: string;
  refuse(points: number): string;
  onWrite(points: number): void;
  children?: Children;
}

/** `refuse` gives the reason why a number cannot be written, or "". The children go above the keys. */
export function Keypad({ label, initial = "", action, refuse, onWrite, children }: KeypadProps) {
  const [text, setText] = useState(initial);
  const [refusal, setRefusal] = useState("");
  const field = useRef<HTMLInputElement>(null);
  // The first digit replaces a number that is being corrected.
  const untouched = useRef(true);
  useLayoutEffect(() => {
    // After the dialog around it has opened, which moves the focus.
    void Promise.resolve().then(() => {
      field.current?.focus({ preventScroll: true });
      field.current?.select();
    });
  }, []);

  function change(next: string) {
    untouched.current = false;
    setRefusal("");
    setText(next.slice(0, LONGEST));
  }
  function submit(event: Event) {
    event.preventDefault();
    const points = readSum(text);
    const reason = points === null ? t("pad.not_a_number") : refuse(points);
    if (points !== null && !reason) onWrite(points);
    else setRefusal(reason);
  }
  const key = (face: string, press: () => void, name?: string) =>
    <button type="button" class="button pad-key" data-repeats tabIndex={-1} aria-label={name} onClick={press}>{face}</button>;
  const digits = (faces: string) =>
    [...faces].map((face) => key(face, () => change((untouched.current ? "" : text) + face)));

  return <form class="pad-keypad" onSubmit={submit}>
    <div class="pad-display">
      <input
        class="field"
        ref={field}
        inputmode="none"
        autocomplete="off"
        maxLength={LONGEST}
        aria-label={label}
        placeholder={label}
        value={text}
        onInput={(event) => change(event.currentTarget.value)}
      />
      {text.includes("+") && <output>= {readSum(text) ?? "?"}</output>}
    </div>
    {refusal && <p class="pad-refusal" role="alert">{refusal}</p>}
    {children}
    <div class="pad-keys">
      {digits("123")}{key("⌫", () => change(text.slice(0, -1)), t("pad.erase"))}
      {digits("456")}{key("+", () => change(`${text}+`), t("pad.plus"))}
      {digits("7890")}
      <button class="button primary pad-write">{action}</button>
    </div>
  </form>;
}
