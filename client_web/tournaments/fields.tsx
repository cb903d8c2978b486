/** The kinds of field that only a tournament's forms use. */

import type { Children } from "../view";
import type { Typed } from "../ui/form";

interface NumberRowProps {
  label: string;
  hint?: string;
  value: number | null;
  least: number;
  most: number;
  optional?: boolean;
  autofocus?: boolean;
  onChange(value: number | null): void;
}

/** A whole number beside its label. The value is null while the field is empty. */
export function NumberRow({
  label,
  hint,
  value,
  least,
  most,
  optional = false,
  autofocus = false,
  onChange,
}: NumberRowProps) {
  const typed = ({ currentTarget: input }: Typed) => onChange(input.value === "" ? null : Number(input.value));
  return <label class="form-row">
    <span><bdi>{label}</bdi>{hint && <small class="muted">{hint}</small>}</span>
    <input class="field tour-number" type="number" inputmode="numeric" min={least} max={most} required={!optional} autofocus={autofocus} value={value ?? ""} onInput={typed} />
  </label>;
}

/** A folded section. It opens when a field inside it stops the form from being sent. */
export function Fold({ title, note, children }: { title: string; note?: string; children: Children }) {
  const open = (event: { currentTarget: HTMLDetailsElement }) => (event.currentTarget.open = true);
  return <details class="tour-fold" onInvalidCapture={open}>
    <summary>{title}{note && <> <small class="muted">{note}</small></>}</summary>
    <div class="stack">{children}</div>
  </details>;
}
