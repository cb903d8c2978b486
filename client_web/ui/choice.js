/** One of several, as real radio buttons. */

import { html, useMemo } from "../view.js";

let groups = 0;

/**
 * `look` is a class: `tabs` (side by side), `pills` (wrapping), `rows` or `cards`.
 * @template T
 * @param {{ label: string, look?: string, titled?: boolean, value: T, onChange(value: T): void,
 *   options: { value: T, label: import("../view.js").Children }[] }} props
 */
export function Choice({ label, look = "tabs", titled = false, value, onChange, options }) {
  const name = useMemo(() => `choice-${++groups}`, []);
  return html`
    <fieldset class="choice">
      <legend class=${titled ? "" : "sr-only"}>${label}</legend>
      <div class="choice-${look}">
        ${options.map(
          (option) => html`
            <label class=${option.value === value ? "chosen" : ""}>
              <input
                type="radio"
                name=${name}
                checked=${option.value === value}
                onChange=${() => onChange(option.value)}
              />
              <span>${option.label}</span>
            </label>
          `,
        )}
      </div>
    </fieldset>
  `;
}
