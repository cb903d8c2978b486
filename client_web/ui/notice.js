/** A whole screen that says one thing, with a way home. */

import { t } from "../i18n/index.js";
import { Tile } from "../tiles/tile.js";
import { html } from "../view.js";

/** @param {{ title: string, text: string, children?: import("../view.js").Children }} props */
export function Notice({ title, text, children }) {
  return html`
    <main class="notice">
      <${Tile} tile="0-0" lying />
      <h1>${title}</h1>
      <p class="muted">${text}</p>
      ${children}
      <a class="button ${children ? "quiet" : "primary"}" href="/">${t("home")}</a>
    </main>
  `;
}
