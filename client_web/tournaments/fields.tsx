/** The kinds of field that only a tournament's forms use. */

import type { Children } from "../view";
import type { Typed } from "../ui/form";
import { t } from "../i18n/index";
import { MINUTE_MS } from "./words";

/** A time as a `datetime-local` field holds it. */
export const localTime = (at: number) => new Date(at - new Date(at).getTimezoneOffset() * MINUTE_MS).toISOString().slice(0, 16);

interface NumberRowProps {
  label: string;
  hint?: string;
  value: number | null;
  least: number;
  most: number;
  optional?: boolean;
  placeholder?: string;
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
  placeholder,
  autofocus = false,
  onChange,
}: NumberRowProps) {
  const typed = ({ currentTarget: input }: Typed) => onChange(input.value === "" ? null : Number(input.value));
  return <label class="form-row">
    <span><bdi>{label}</bdi>{hint && <small class="muted">{hint}</small>}</span>
    <input class="field tour-number" type="number" inputmode="numeric" min={least} max={most} required={!optional} placeholder={placeholder} autofocus={autofocus} value={value ?? ""} onInput={typed} />
  </label>;
}

const MOST_MINUTES = 1440;

/** The setting `name`, which is in milliseconds and is typed in minutes. */
export function MinutesRow({ name, value, onChange, ...row }: Omit<NumberRowProps, "label" | "most"> & { name: string }) {
  return <NumberRow
    {...row}
    label={t(`desk.setting.${name}`)}
    hint={t(`desk.setting.${name}.hint`)}
    most={MOST_MINUTES}
    value={value && Math.ceil(value / MINUTE_MS)}
    onChange={(count) => onChange(count && count * MINUTE_MS)}
  />;
}

/** A folded section. It opens when a field inside it stops the form from being sent. */
export function Fold({ title, note, children }: { title: string; note?: string; children: Children }) {
  const open = (event: { currentTarget: HTMLDetailsElement }) => (event.currentTarget.open = true);
  return <details class="tour-fold" onInvalidCapture={open}>
    <summary>{title}{note && <> <small class="muted">{note}</small></>}</summary>
    <div class="stack">{children}</div>
  </details>;
}
