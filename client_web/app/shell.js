/** What surrounds every screen: the route, the connection's banner, toasts and questions. */

/** @import { Children } from "../view.js" */

import { locale, t } from "../i18n/index.js";
import { connection } from "../net/connection.js";
import { isQueued, useLobby } from "../net/lobby.js";
import { holdsMe, useTable } from "../net/table.js";
import { Confirmation } from "../ui/dialog.js";
import { Icon } from "../ui/icon.js";
import { Notice } from "../ui/notice.js";
import { Toasts } from "../ui/toast.js";
import { html, useEffect, useErrorBoundary } from "../view.js";
import { address, matchPath } from "./router.js";
import { ROUTES } from "./routes.js";
import { useStore } from "./store.js";
import { reloadIfConnected } from "./upgrade.js";

export function Shell() {
  useStore(locale);
  const { path } = useStore(address);
  return html`
    <${WayBack} path=${path} />
    <${Guard} key=${path}>${screenAt(path)}<//>
    <${LinkBanner} />
    <${Confirmation} />
    <${Toasts} />
  `;
}

/** @param {string} path */
function screenAt(path) {
  for (const [pattern, Screen] of Object.entries(ROUTES)) {
    const params = matchPath(pattern, path);
    if (params) return html`<${Screen} ...${params} />`;
  }
  return html`<${Notice} title=${t("missing.title")} text=${t("error.not_found")} />`;
}

/**
 * A browser remembers that a module failed to load, so only loading the page again mends it.
 * @param {{ children: Children }} props
 */
function Guard({ children }) {
  const [failure] = useErrorBoundary((error) => console.error(error));
  const { link } = useStore(connection);
  useEffect(() => void (failure && reloadIfConnected()), [failure, link]);
  useEffect(() => {
    if (!failure) return;
    const reload = () => location.reload();
    addEventListener("online", reload);
    return () => removeEventListener("online", reload);
  }, [failure]);
  if (!failure) return children;
  return html`
    <${Notice} title=${t("broken.title")} text=${t("broken.text")}>
      <button class="button primary" onClick=${() => location.reload()}>${t("retry")}</button>
    <//>
  `;
}

/**
 * For someone who wandered off while seated or queued.
 * @param {{ path: string }} props
 */
function WayBack({ path }) {
  const { snapshot } = useTable();
  useLobby();
  const [href, label] = holdsMe(snapshot)
    ? [`/t/${snapshot?.table}`, t("resume.table")]
    : [isQueued() ? "/queue" : path, t("resume.queue")];
  if (href === path) return null;
  return html`<a class="button primary way-back" href=${href}><${Icon} name="play" />${label}</a>`;
}

function LinkBanner() {
  const { link } = useStore(connection);
  return html`<div role="status">
    ${link === "lost" && html`<p class="link-banner">${t("link.lost")}</p>`}
  </div>`;
}
