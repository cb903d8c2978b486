/** `/daily/:mode` and `/daily/:mode/:day`, a day's deals; `/hands/:match/:seat`, a finished match's. */

import type { Daily } from "../protocol";
import { languageTag, t } from "../i18n/index";
import { isMe } from "../net/lobby";
import { PushOffer } from "../push/on-demand";
import { Icon } from "../ui/icon";
import { Awaiting, Page } from "../ui/page";
import { Share } from "../ui/share";
import { Rankings } from "./rankings";
import { CopyButton, HandByHand, PlayButton, Summary } from "./result";
import { TodaysDeals } from "./section";
import { dayInWords, inPercent, sitDown, useDay, useMatchHands } from "./sets";

export function DayScreen({ mode, day }: { mode: string; day?: string }) {
  const answer = useDay(mode, day);
  const table = answer.data;
  if (!table) return <Page title={t("daily.title")}><Awaiting answer={answer} /></Page>;
  const turnsAt = new Date(table.ends_at).toLocaleTimeString(languageTag(), { hour: "numeric", minute: "2-digit" });
  return <Page title={t("daily.title")} class="wide">
    <div class="stack columns">
      <div class="stack">
        <div class="panel daily-card">
          <h2>{t(`mode.${mode}`)} · {dayInWords(table.day)}</h2>
          {table.today ? <TodaysDeals table={table} /> : <EarlierDeals table={table} />}
          {table.today && <small class="muted">{t("daily.turns", { time: turnsAt })}</small>}
        </div>
        {table.mine?.finished && <PushOffer occasion="daily" />}
        <Rankings table={table} />
      </div>
      <div class="stack">
        <HandByHand result={table.practice ?? table.mine} />
        <Week table={table} />
      </div>
    </div>
  </Page>;
}

function EarlierDeals({ table }: { table: Daily }) {
  const { mode, day, mine, practice } = table;
  return <>
    {mine?.finished && <Summary table={table} result={mine} />}
    <p class="muted">{t("daily.over")}</p>
    {practice && <Summary table={table} result={practice} />}
    <PlayButton result={practice} label={t("daily.practise")} onClick={() => sitDown({ type: "daily.play", mode, day })} />
  </>;
}

function Week({ table: { mode, week } }: { table: Daily }) {
  return <section class="stack" aria-labelledby="daily-week">
    <h2 id="daily-week">{t("daily.week")}</h2>
    <div class="entries">
      {week.map(({ day, percent }) => <a class="entry" href={`/daily/${mode}/${day}`}>
        <span class="entry-text">{dayInWords(day, { weekday: "long", day: "numeric", month: "short" })}</span>
        {percent !== null && <b>{inPercent(percent)}</b>}
        <Icon name="next" />
      </a>)}
    </div>
  </section>;
}

export function HandsScreen({ match, seat }: { match: string; seat: string }) {
  const answer = useMatchHands(match, Number(seat));
  const table = answer.data;
  if (!table) return <Page title={t("daily.hands.title")}><Awaiting answer={answer} /></Page>;
  const { mine, player, name, hands: count } = table;
  const own = player !== null && isMe({ player });
  const play = () => sitDown({ type: "hands.play", match, seat: table.seat });
  const about = own ? "daily.hands.own" : player && name ? "daily.hands.about" : "daily.hands.nameless";
  return <Page title={t("daily.hands.title")}>
    <div class="panel daily-card">
      <h2>{t(`mode.${table.mode}`)}</h2>
      <p class="muted">{t(about, { name, count })}</p>
      {own && <Share path={`/hands/${match}/${seat}`} message={t("daily.hands.message")} />}
      {(mine || !own) && <Summary table={table} result={mine} />}
      {mine?.finished && <CopyButton table={table} result={mine} />}
      {!mine?.finished && (own
        ? <button class="button quiet" onClick={play}>{t("daily.hands.again")}</button>
        : <PlayButton result={mine} label={t("daily.hands.play")} onClick={play} />)}
      {(mine?.finished || own) && <a class="button quiet" href={`/m/${match}`}>{t("daily.hands.replay")}</a>}
    </div>
    <Rankings table={table} />
    <HandByHand result={mine} />
  </Page>;
}
