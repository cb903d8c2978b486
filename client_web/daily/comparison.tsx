/** At the table, after each hand: how it went at the other tables. After the last, the whole set too. */

import type { ComparedHand, SharedDeals, TablesWith } from "../protocol";
import { t } from "../i18n/index";
import { explain } from "../net/refusal";
import { signed } from "../table/scoreboard";
import { botName, gradeOf, inPercent, useSet } from "./sets";

export function Comparison({ deals, handsEnded }: { deals: SharedDeals; handsEnded: number }) {
  const { answer, result } = useSet(deals, handsEnded);
  const hand = result?.hands[handsEnded - 1];
  if (!result || !hand || !answer.data) {
    const words = answer.failure ? explain(answer.failure) : answer.data ? t("daily.too_late") : t("daily.comparing");
    return <p class="daily-compared daily-waiting" role="status">{words}</p>;
  }
  const { place, of } = answer.data.everyone;
  return <>
    {result.percent !== null &&
      <header class="outcome">
        <h2 class="sign">{inPercent(result.percent)}</h2>
        <p>{deals.practice ? t("daily.practice") : place !== null && t("daily.place", { place, of })}</p>
        <Marks hands={result.hands} of={deals.hands} />
      </header>}
    <details class="daily-compared">
      <summary>
        <b class={`daily-share ${gradeOf(hand.percent)}`}>{inPoints(hand.points)}</b>
        <span role="status">{t("daily.beaten", { count: tablesIn(hand.others), percent: inPercent(hand.percent, 0) })}</span>
        <Spread hand={hand} />
      </summary>
      <OtherTables hand={hand} />
    </details>
  </>;
}

export const inPoints = (points: number) => (points ? signed(points) : "0");

const tablesIn = (results: readonly TablesWith[]) => results.reduce((sum, { tables }) => sum + tables, 0);

/** A square for each hand, with the share of tables that it beat. */
export function Marks({ hands, of }: { hands: readonly ComparedHand[]; of: number }) {
  const mark = (_: unknown, index: number) => {
    const percent = hands[index]?.percent;
    return percent === undefined ? <i aria-hidden="true" /> : <i class={gradeOf(percent)}>{Math.round(percent)}<span class="sr-only">% </span></i>;
  };
  return <span class="daily-marks">{Array.from({ length: of }, mark)}</span>;
}

function Spread({ hand: { points, others } }: { hand: ComparedHand }) {
  const part = (name: "worse" | "same" | "better", sign: number) => {
    const count = tablesIn(others.filter((other) => Math.sign(other.points - points) === sign));
    return count > 0 && <span class={name} style={{ flexGrow: count }}>{t(`daily.${name}`, { count })}</span>;
  };
  return <span class="daily-spread">{part("worse", -1)}{part("same", 0)}{part("better", 1)}</span>;
}

export function OtherTables({ hand: { points, others } }: { hand: ComparedHand }) {
  const alone = { points, down_to: points, tables: 0, bots: [], original: false };
  const rows = others.some((other) => other.points === points) ? others : [...others, alone].sort((a, b) => b.points - a.points);
  const row = ({ points: made, down_to: least, tables, bots, original }: TablesWith) => {
    const people = tables - bots.length - Number(original);
    const who = [made === points && t("daily.you"), original && t("daily.original"), people > 0 && t("daily.people", { count: people }), ...bots.map(botName)];
    return <tr class={made === points ? "own" : ""}>
      <th scope="row">{least < made && `${inPoints(least)} … `}{inPoints(made)}</th>
      <td>{who.filter(Boolean).join(" · ")}</td>
    </tr>;
  };
  return <table class="daily-others" aria-label={t("daily.others")}><tbody>{rows.map(row)}</tbody></table>;
}
