/** The address bar. A plain `<a href="/path">` is followed without loading the page again. */

import { Store } from "./store";

const here = () => ({ path: location.pathname, query: new URLSearchParams(location.search) });

export const address = new Store(here());

export function navigate(url: string, { replace = false }: { replace?: boolean } = {}) {
  if (url === location.pathname + location.search) return;
  if (replace) history.replaceState(history.state, "", url);
  else history.pushState({ inside: true }, "", url);
  address.set(here());
  scrollTo(0, 0);
}

/** To the screen before this one or, for someone who came by a link, home. */
export function goBack() {
  if (history.state?.inside) history.back();
  else navigate("/", { replace: true });
}

/** @param pattern Such as `/t/:table`. */
export function matchPath(pattern: string, path: string): Record<string, string> | null {
  const source = pattern.replace(/:(\w+)/g, "(?<$1>[^/]+)");
  const found = new RegExp(`^${source}/?$`).exec(path);
  if (!found) return null;
  const named = Object.entries(found.groups ?? {});
  try {
    return Object.fromEntries(named.map(([name, part]) => [name, decodeURIComponent(part)]));
  } catch {
    return null;
  }
}

addEventListener("popstate", () => address.set(here()));

addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const modified = event.button || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  if (!link || modified || event.defaultPrevented) return;
  if (link.target || link.hasAttribute("download") || link.origin !== location.origin) return;
  if (link.hash || link.pathname.startsWith("/api/")) return;
  event.preventDefault();
  navigate(link.pathname + link.search, { replace: link.hasAttribute("data-replace") });
});
