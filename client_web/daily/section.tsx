/** The daily deals' part of the Today screen. */

import type { Daily } from "../protocol";
import { t } from "../i18n/index";
import { Awaiting } from "../ui/page";
import { CopyButton, PlayButton, ShareScore, Summary } from "./result";
import { sitDown, useDay } from "./sets";

export function DailySection({ mode }: { mode: string }) {
  const answer = useDay(mode);
  if (!answer.data) return <Awaiting answer={answer} />;
  return <section class="daily" aria-labelledby="daily-title">
    <h2 id="daily-title">{t("daily.title")}</h2>
    <div class="panel daily-card">
      <TodaysDeals table={answer.data} />
      <a class="button quiet" href={`/daily/${mode}`}>{t("daily.more")}</a>
    </div>
  </section>;
}

export function TodaysDeals({ table }: { table: Daily }) {
  const { mode, mine, hands } = table;
  return <>
    {!mine?.finished && <p class="muted">{t("daily.about", { count: hands })}</p>}
    <Summary table={table} result={mine} />
    {mine?.finished
      ? <><ShareScore table={table} result={mine} /><CopyButton table={table} result={mine} /></>
      : <PlayButton result={mine} label={t("daily.play")} onClick={() => sitDown({ type: "daily.play", mode })} />}
  </>;
}
