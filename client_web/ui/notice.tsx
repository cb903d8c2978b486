/** A whole screen that says one thing, with a way home. */

import type { Children } from "../view";
import { t } from "../i18n/index";
import { Tile } from "../tiles/tile";

type NoticeProps = { title: string; text: string; children?: Children };

export function Notice({ title, text, children }: NoticeProps) {
  return (
    <main class="notice">
      <Tile tile="0-0" lying />
      <h1>{title}</h1>
      <p class="muted">{text}</p>
      {children}
      <a class={`button ${children ? "quiet" : "primary"}`} href="/">{t("home")}</a>
    </main>
  );
}
