/** A player's own result in a set, or the way into it. */

import type { Daily, DealsResult, MatchHands } from "../protocol";
import { t } from "../i18n/index";
import { signedApi, urlOf } from "../net/api";
import { SharePicture } from "../rivals/share-picture";
import { Icon } from "../ui/icon";
import { copy } from "../ui/share";
import { toast } from "../ui/toast";
import { Marks, OtherTables, inPoints } from "./comparison";
import { dayInWords, gradeOf, inPercent } from "./sets";

const SQUARES = { good: "🟩", even: "🟨", poor: "🟥" };

const streakOf = (table: Daily | MatchHands) => ("streak" in table && table.today ? table.streak : 0);

export function Summary({ table, result }: { table: Daily | MatchHands; result: DealsResult | null }) {
  const { place, of } = table.everyone;
  const streak = streakOf(table);
  const facts = [place !== null && result === table.mine && t("daily.place", { place, of }), streak > 0 && t("daily.streak", { count: streak })];
  return <>
    <p class="daily-summary">
      {result?.finished && <b class="sign">{inPercent(result.percent ?? 0)}</b>}
      {facts.some(Boolean) && <span>{facts.filter(Boolean).map((fact) => <span class="chip">{fact}</span>)}</span>}
    </p>
    <Marks hands={result?.hands ?? []} of={table.hands} />
  </>;
}

export function PlayButton({ result, label, onClick }: { result: DealsResult | null; label: string; onClick(): void }) {
  return <button class="button primary big" onClick={onClick}>
    <Icon name="play" />{result && !result.finished ? t("daily.resume", { number: result.hands.length + 1 }) : label}
  </button>;
}

/** Shares of tables beaten say nothing of the tiles, or even of who won a hand. */
function linesToPaste(table: Daily | MatchHands, { hands, percent }: DealsResult) {
  const { place, of } = table.everyone;
  const streak = streakOf(table);
  const [title, path] = "day" in table
    ? [dayInWords(table.day), `/daily/${table.mode}`]
    : [t("daily.hands.title"), `/hands/${table.match}/${table.seat}`];
  return [
    `Dobleseis · ${t(`mode.${table.mode}`)} · ${title}`,
    `${hands.map((hand) => SQUARES[gradeOf(hand.percent)]).join("")} ${inPercent(percent ?? 0)}`,
    [place !== null && t("daily.place", { place, of }), streak > 1 && `🔥 ${streak}`].filter(Boolean).join(" · "),
    location.origin + path,
  ].filter(Boolean).join("\n");
}

export function CopyButton({ table, result }: { table: Daily | MatchHands; result: DealsResult }) {
  async function copyLines({ currentTarget }: { currentTarget: Element }) {
    toast(t((await copy(linesToPaste(table, result), currentTarget)) ? "daily.copied" : "daily.not_copied"));
  }
  return <button class={`button ${"day" in table ? "" : "primary"}`} onClick={copyLines}><Icon name="copy" />{t("daily.copy")}</button>;
}

export function ShareScore({ table: { mode, day }, result }: { table: Daily; result: DealsResult }) {
  async function what() {
    const { share } = await signedApi("POST /api/daily/{mode}/share", { mode, body: { day } });
    const message = t("picture.message.daily", { percent: inPercent(result.percent ?? 0) });
    return { picture: urlOf("GET /api/scores/{share}/picture", { share }), path: `/daily/${mode}?score=${share}`, message };
  }
  return <SharePicture what={what} class="primary">{t("picture.score")}</SharePicture>;
}

export function HandByHand({ result }: { result: DealsResult | null }) {
  if (!result?.hands.length) return null;
  return <section class="stack" aria-labelledby="daily-hands">
    <h2 id="daily-hands">{t("daily.by_hand")}</h2>
    <div class="entries">
      {result.hands.map((hand, index) => <details>
        <summary class="entry">
          <span class="entry-text">{t("daily.hand", { number: index + 1, points: inPoints(hand.points) })}</span>
          <b class={`daily-share ${gradeOf(hand.percent)}`}>{inPercent(hand.percent, 0)}</b>
          <Icon name="next" />
        </summary>
        <OtherTables hand={hand} />
      </details>)}
    </div>
  </section>;
}
