/** One of several, as real radio buttons. */

import type { Children } from "../view";
import { useMemo } from "../view";

let groups = 0;

/** `look` is a class: `tabs` (side by side), `pills` (wrapping), `rows` or `cards`. */
export function Choice<T>({
  label,
  look = "tabs",
  titled = false,
  required = false,
  value,
  onChange,
  options,
}: {
  label: string;
  look?: string;
  titled?: boolean;
  required?: boolean;
  value: T;
  onChange(value: NoInfer<T>): void;
  options: { value: T; label: Children }[];
}) {
  const name = useMemo(() => `choice-${++groups}`, []);
  return (
    <fieldset class="choice">
      <legend class={titled ? "" : "sr-only"}>{label}</legend>
      <div class={`choice-${look}`}>
        {options.map(
          (option) => (
            <label class={option.value === value ? "chosen" : ""}>
              <input
                type="radio"
                name={name}
                required={required}
                checked={option.value === value}
                onChange={() => onChange(option.value)}
              />
              <span>{option.label}</span>
            </label>
          ),
        )}
      </div>
    </fieldset>
  );
}
