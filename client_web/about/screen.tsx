/** `/about`: who runs this site, its rules, and what it keeps. */

import type { Retention } from "../protocol";
import { bring } from "../app/lazy";
import { languageTag, t } from "../i18n/index";
import { useApi } from "../net/use-api";
import { Icon } from "../ui/icon";
import { Awaiting, Page } from "../ui/page";

bring({ styles: ["about/about.css"], strings: ["about"] });

const USUAL_RULES = ["respect", "tiles", "accounts", "moderators"];

const UNITS = [
  ["year", 365 * 86_400_000],
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
  ["second", 1000],
] as const;

/** A web or e-mail address, without the punctuation of the sentence around it. */
const ADDRESS = /(https?:\/\/[^\s<>"]*[\w/]|[\w.+-]+@[\w-]+(?:\.[\w-]+)+)/;

export function AboutScreen() {
  const answer = useApi("GET /api/site", {});
  const site = answer.data;
  if (!site) return <Page title={t("about.title")}><Awaiting answer={answer} /></Page>;
  return <Page title={site.name} class="about wide">
    <div class="stack columns">
      <div class="stack">
        <h2>{t("about.rules")}</h2>
        {site.rules
          ? <p class="panel about-text" dir="auto">{site.rules}</p>
          : <ul class="panel about-rules">{USUAL_RULES.map((rule) => <li>{t(`about.rule.${rule}`)}</li>)}</ul>}
        <h2>{t("about.contact")}</h2>
        <p class="panel about-text" dir="auto">{site.contact ? withLinks(site.contact) : t("about.contact.none")}</p>
      </div>
      <div class="stack">
        <h2>{t("about.kept")}</h2>
        <Kept kept={site.kept} />
        <p class="muted">{t("about.kept.elsewhere")}</p>
        <div class="entries">
          <a class="entry" href="/account"><Icon name="download" />{t("about.your_data")}</a>
        </div>
      </div>
    </div>
  </Page>;
}

function Kept({ kept }: { kept: Retention }) {
  const row = (name: string, period: string, params?: Record<string, string>) => <div>
    <dt>{t(`about.kept.${name}`)} <span class="about-period">{period}</span></dt>
    <dd class="muted">{t(`about.kept.${name}.text`, params)}</dd>
  </div>;
  const untilDeleted = t("about.until_deleted");
  return <dl class="entries about-kept">
    {row("account", untilDeleted)}
    {row("guest", inWords(kept.guest_ms))}
    {row("matches", t("about.for_good"))}
    {row("friends", untilDeleted, { recent: inWords(kept.recent_players_ms), requests: inWords(kept.friend_requests_ms) })}
    {row("tournaments", t("about.for_good"), { idle: inWords(kept.idle_tournament_ms) })}
    {row("chat", inWords(kept.chat_ms))}
    {row("pictures", inWords(kept.picture_ms))}
    {row("reports", inWords(kept.reports_ms))}
    {row("sanctions", inWords(kept.moderation_log_ms))}
    {row("fair_play", inWords(kept.fair_play_ms))}
    {row("address", inWords(kept.ranked_address_ms))}
    {kept.rate_limit_ms > 0 && row("limits", inWords(kept.rate_limit_ms))}
  </dl>;
}

/** In the largest unit that gives it exactly. */
function inWords(ms: number) {
  const [unit, size] = UNITS.find(([, each]) => ms % each === 0) ?? UNITS[UNITS.length - 1];
  return new Intl.NumberFormat(languageTag(), { style: "unit", unit, unitDisplay: "long" }).format(ms / size);
}

function withLinks(text: string) {
  return text.split(ADDRESS).map((part, place) => {
    if (place % 2 === 0) return part;
    return <a href={/^https?:/.test(part) ? part : `mailto:${part}`} rel="noreferrer">{part}</a>;
  });
}
