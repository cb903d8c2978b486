/** The lasting places. Each one's screen draws this bar, and every other screen is reached from one of them. */

import { t } from "../i18n/index";
import { friends } from "../net/friends";
import { Icon } from "../ui/icon";
import { address } from "./router";
import { useStore } from "./store";

const PLACES = [
  ["play", "/", "tile"],
  ["today", "/today", "calendar"],
  ["compete", "/compete", "trophy"],
  ["people", "/friends", "pair"],
] as const;

export function Places() {
  const here = useStore(address).path.replace(/(.)\/$/, "$1");
  const requests = useStore(friends).news?.requests ?? 0;
  return <nav class="places" aria-label={t("places")}>
    {PLACES.map(
      ([name, href, icon]) => <a href={href} aria-current={href === here ? "page" : undefined}>
        <Icon name={icon} />
        {t(`places.${name}`)}
        {name === "people" && requests > 0 && <i role="img" aria-label={t("waiting.requests", { count: requests })} />}
      </a>,
    )}
  </nav>;
}
