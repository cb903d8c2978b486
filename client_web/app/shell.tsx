/** What surrounds every screen: calls, the route, the connection's banner, toasts and questions. */

import type { Children, ComponentType } from "../view";
import "../faces/fetching";
import { locale, t } from "../i18n/index";
import { OpenReport } from "../moderation/on-demand";
import { showsBan, standing } from "../moderation/state";
import { connection } from "../net/connection";
import { Confirmation } from "../ui/dialog";
import { Notice } from "../ui/notice";
import { Toasts } from "../ui/toast";
import { useEffect, useErrorBoundary } from "../view";
import { Calls } from "./calls";
import { lazy } from "./lazy";
import { address, matchPath } from "./router";
import { ROUTES } from "./routes";
import { useStore } from "./store";
import { reloadIfReachable } from "./upgrade";

const BanScreen = lazy(() => import("../moderation/ban"), "BanScreen");

export function Shell() {
  useStore(locale);
  useStore(standing);
  const { path } = useStore(address);
  return <>
    <Calls path={path} />
    <Guard key={path}>{screenAt(path)}</Guard>
    <LinkBanner />
    <OpenReport />
    <Confirmation />
    <Toasts />
  </>;
}

function screenAt(path: string) {
  if (showsBan(path)) return <BanScreen />;
  for (const [pattern, screen] of Object.entries(ROUTES)) {
    const Screen = screen as ComponentType<Record<string, string>>;
    const params = matchPath(pattern, path);
    if (params) return <Screen {...params} />;
  }
  return <Notice title={t("missing.title")} text={t("error.not_found")} />;
}

/** A browser remembers that a module failed to load, so only loading the page again mends it. */
function Guard({ children }: { children: Children }) {
  const [failure] = useErrorBoundary((error) => console.error(error));
  const { link } = useStore(connection);
  useEffect(() => void (failure && reloadIfReachable()), [failure, link]);
  useEffect(() => {
    if (!failure) return;
    const reload = () => location.reload();
    addEventListener("online", reload);
    return () => removeEventListener("online", reload);
  }, [failure]);
  if (!failure) return children;
  return (
    <Notice title={t("broken.title")} text={t("broken.text")}>
      <button class="button primary" onClick={() => location.reload()}>{t("retry")}</button>
    </Notice>
  );
}

function LinkBanner() {
  const { link } = useStore(connection);
  return <div role="status">
    {link === "lost" && <p class="link-banner">{t("link.lost")}</p>}
  </div>;
}
