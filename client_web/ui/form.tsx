/** Fields, and forms that wait for the server and show its refusal. */

import type { Children, ComponentProps } from "../view";
import { bring } from "../app/lazy";
import { endOfWait, explain } from "../net/refusal";
import { useCountdown } from "./countdown";
import { useEffect, useRef, useState } from "../view";

bring({ styles: ["ui/form.css"] });

export type Typed = { currentTarget: HTMLInputElement };
type TextProps<Tag extends "input" | "textarea"> = Omit<ComponentProps<Tag>, "onChange"> & {
  label: string;
  hint?: string;
  onChange(value: string): void;
};

/** Other props go to the input. */
export function Field({ label, hint, onChange, ...input }: TextProps<"input">) {
  const typed = (event: Typed) => onChange(event.currentTarget.value);
  return <label class="form-field">
    <span>{label}</span>
    <input class="field" onInput={typed} {...input} />
    {hint && <small class="muted">{hint}</small>}
  </label>;
}

/** Other props go to the textarea. */
export function TextArea({ label, hint, onChange, ...area }: TextProps<"textarea">) {
  return <label class="form-field">
    <span>{label}</span>
    <textarea class="field" onInput={(event) => onChange(event.currentTarget.value)} {...area} />
    {hint && <small class="muted">{hint}</small>}
  </label>;
}

interface SelectProps<Value> {
  label: string;
  value: Value;
  options: { value: Value; label: string }[];
  onChange(value: NoInfer<Value>): void;
}

/** It is blank while `value` is none of the options. */
export function Select<Value extends string>({ label, value, options, onChange }: SelectProps<Value>) {
  return <label class="form-field">
    <span>{label}</span>
    <select class="field" required value={value} onChange={(event) => onChange(event.currentTarget.value as Value)}>
      {!options.some((option) => option.value === value) && <option value="" />}
      {options.map((option) => <option key={option.value} value={option.value}>{option.label}</option>)}
    </select>
  </label>;
}

type SwitchProps = { label: string; hint?: string; value: boolean; onChange(on: boolean): void };

export function Switch({ label, hint, value, onChange }: SwitchProps) {
  const flipped = (event: Typed) => onChange(event.currentTarget.checked);
  return <label class="form-row">
    <span>{label}{hint && <small class="muted">{hint}</small>}</span>
    <input class="form-switch" type="checkbox" role="switch" checked={value} onChange={flipped} />
  </label>;
}

interface FormProps {
  action: string;
  danger?: boolean;
  docked?: boolean;
  onSubmit(): Promise<unknown>;
  subject?: string;
  beside?: Children;
  children?: Children;
}

/**
 * `docked` keeps the button in sight at the foot of a long form, and `beside` a field with it.
 * After a refusal that names a wait, the button rests until it is over or `subject` changes.
 */
export function Form({ action, danger = false, docked = false, onSubmit, subject = "", beside, children }: FormProps) {
  const [refusal, setRefusal] = useState("");
  const [busy, setBusy] = useState(false);
  const [limit, setLimit] = useState<{ failure: unknown; subject: string } | null>(null);
  const resting = useCountdown(limit?.subject === subject ? endOfWait(limit.failure) : null) > 0;
  const drawn = useRef(true);
  useEffect(() => () => void (drawn.current = false), []);

  async function submit(event: Event) {
    event.preventDefault();
    if (busy || resting) return;
    setBusy(true);
    setRefusal("");
    const outcome = await onSubmit().then(
      () => "",
      (failure) => {
        if (endOfWait(failure) === null) return explain(failure);
        setLimit({ failure, subject });
        return "";
      },
    );
    if (!drawn.current) return;
    setRefusal(outcome);
    setBusy(false);
  }
  return (
    <form class={`form ${docked ? "form-long" : ""}`} onSubmit={submit} onInput={() => setRefusal("")}>
      {children}
      <div class={`form-end ${docked ? "docked" : ""}`}>
        {refusal && <p class="form-refusal" role="alert">{refusal}</p>}
        {resting && <p class="form-refusal" role="alert" aria-live="off">{explain(limit?.failure)}</p>}
        <div class="form-beside">
          {beside}
          <button class={`button big ${danger ? "danger" : "primary"}`} aria-disabled={busy || resting}>{action}</button>
        </div>
      </div>
    </form>
  );
}
