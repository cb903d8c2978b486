/** The operator's figures: people, seats, waits, and how full Redis and the disk are. */

import type { Figures } from "../../protocol";
import { languageTag, t } from "../../i18n/index";
import { Icon } from "../../ui/icon";

const UNKNOWN = "–";
const MEGABYTE = 1e6;
const GIGABYTE = 1e9;

const measure = (number: number, unit: string, digits = 0) =>
  number.toLocaleString(languageTag(), { style: "unit", unit, maximumFractionDigits: digits });

const percent = (share: number | null) =>
  share === null ? UNKNOWN : share.toLocaleString(languageTag(), { style: "percent" });

const size = (bytes: number) =>
  bytes < GIGABYTE ? measure(bytes / MEGABYTE, "megabyte", 1) : measure(bytes / GIGABYTE, "gigabyte", 1);

function wait(ms: number | null) {
  if (ms === null) return UNKNOWN;
  return ms < 100_000 ? t("seconds", { count: Math.round(ms / 1000) }) : measure(ms / 60_000, "minute");
}

export const StoreWarnings = ({ figures }: { figures: Figures }) =>
  figures.stores
    .filter(({ warning }) => warning)
    .map(
      ({ name, share }) =>
        <p class="mod-warning" key={name}><Icon name="warning" />{t(`mod.store.${name}.warning`, { share: percent(share) })}</p>,
    );

const tiles = (pairs: [string, string | number][]) =>
  <dl class="player-figures">{pairs.map(([term, value]) => <div><dt>{term}</dt><dd>{value}</dd></div>)}</dl>;

export function SiteFigures({ figures: { online, playing, seats, queues, stores } }: { figures: Figures }) {
  return <div class="stack columns">
    <div class="stack">
      <section class="panel stack">
        <h2>{t("mod.site.now")}</h2>
        {tiles([
          [t("mod.site.online"), online],
          [t("mod.site.playing"), playing],
          [t("mod.site.people"), percent(seats.share)],
        ])}
        <small class="muted centred">{t("mod.site.seats", { people: seats.people, bots: seats.bots })}</small>
      </section>
      <section class="panel stack">
        <h2>{t("mod.site.stores")}</h2>
        {stores.map((store) => <Fullness key={store.name} store={store} />)}
      </section>
    </div>
    <section class="panel stack">
      <h2>{t("mod.site.queues")}</h2>
      {queues.map((queue) => <Waits key={`${queue.queue}.${queue.mode}`} queue={queue} />)}
      <small class="muted">{t(queues.length ? "mod.site.queues.about" : "mod.site.queues.none")}</small>
    </section>
  </div>;
}

function Fullness({ store: { name, used, limit, share, warning } }: { store: Figures["stores"][number] }) {
  return <div class={`mod-store ${warning ? "full" : ""}`}>
    <b>{t(`mod.store.${name}`)}</b>
    <span>{limit === null ? t("mod.store.unlimited", { used: size(used) }) : t("mod.store.used", { used: size(used), limit: size(limit), share: percent(share) })}</span>
    {share !== null && <div class="mod-gauge" aria-hidden="true"><div style={{ width: `${Math.min(share, 1) * 100}%` }} /></div>}
  </div>;
}

type WaitsProps = { queue: Figures["queues"][number] };

function Waits({
  queue: { queue, mode, waiting, longest_ms: longest, seated, median_ms: median, p90_ms: p90 },
}: WaitsProps) {
  return <div class="stack mod-queue">
    <h3>{t(`queue.${queue}`)} · {t(`mode.${mode}`)}</h3>
    <p>{waiting ? t("mod.queue.waiting", { count: waiting, wait: wait(longest) }) : t("mod.queue.empty")}</p>
    {tiles([
      [t("mod.queue.seated"), seated],
      [t("mod.queue.median"), wait(median)],
      [t("mod.queue.p90"), wait(p90)],
    ])}
  </div>;
}
