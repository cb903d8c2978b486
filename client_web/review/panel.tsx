/** The review of a finished match, one seat at a time, beside its replay. */

import type { Grade, Replay, SeatReview } from "../protocol";
import type { Viewing } from "./moments";
import { bring } from "../app/lazy";
import { t } from "../i18n/index";
import { explain } from "../net/refusal";
import { holdersOf } from "../replay/seating";
import { useEffect, useState } from "../view";
import { Chart } from "./chart";
import { Fault, Regret, percent, retryLink } from "./moments";
import { useReview } from "./source";

bring({ styles: ["review/review.css"], strings: ["review"] });

const GRADES: Grade[] = ["best", "good", "inaccuracy", "mistake", "blunder"];

type ReviewPanelProps = { match?: string; replay: Replay; seat: number; onSeek(hand: number, move: number): void };

export function ReviewPanel({ match, replay, seat, onSeek }: ReviewPanelProps) {
  const following = useReview(match, replay);
  const { progress } = following;
  const [shown, setShown] = useState(seat);
  useEffect(() => setShown(seat), [seat]);

  if (!progress?.review) return <Unready {...following} />;
  return <div class="panel review">
    <header>
      <h2>{t("review.title")}</h2>
      <select
        class="field"
        aria-label={t("review.player")}
        value={shown}
        onChange={(event) => setShown(Number(event.currentTarget.value))}
      >
        {progress.review.seats.map((_, seat) => <option value={seat}>{holdersOf(replay.record, seat).join(" → ")}</option>)}
      </select>
    </header>
    <Findings review={progress.review.seats[shown]} replay={replay} onSeek={onSeek} />
  </div>;
}

export function Unready({ progress, failure, retry }: ReturnType<typeof useReview>) {
  if (failure) {
    return <div class="panel review waiting">
      <p role="alert">{explain(failure)}</p>
      <button class="button" onClick={retry}>{t("retry")}</button>
    </div>;
  }
  const { done = 0, total = 0 } = progress ?? {};
  return <div class="panel review waiting">
    <h2>{t("review.working")}</h2>
    <progress aria-label={t("review.working")} max={total || 1} value={done} />
    <p class="muted">{total ? t("review.progress", { done, total }) : t("review.starting")}</p>
  </div>;
}

function Findings({ review, ...viewing }: Viewing & { review: SeatReview }) {
  const { choices, costliest, hindsight, accuracy } = review;
  const tally = GRADES.map((grade) => ({ grade, count: choices.filter((choice) => choice.grade === grade).length }));
  return <>
    <div class="review-lead">
      <div>
        <h3>{t("review.costliest")}</h3>
        {typeof accuracy === "number" && <p class="muted">{t("review.accuracy", { percent: percent(accuracy, 0) })}</p>}
      </div>
      {costliest.length > 0 && <a class="button primary" href={retryLink(costliest[0])}>{t("review.retry")}</a>}
    </div>
    {costliest.length
      ? <ol class="review-costliest">
          {costliest.map((choice, index) => <Fault choice={choice} rank={index + 1} {...viewing} />)}
        </ol>
      : <p>{t("review.clean")}</p>}
    <Chart review={review} {...viewing} />
    <ul class="review-tally">
      {tally.map(({ grade, count }) => count > 0 && <li class={`chip review-grade ${grade}`}>{t(`review.tally.${grade}`, { count })}</li>)}
    </ul>
    <p class="muted">{t("review.method")}</p>
    {choices.length > 0 &&
      <details>
        <summary>{t("review.all")}</summary>
        <ol>{choices.map((choice) => <Fault choice={choice} {...viewing} />)}</ol>
      </details>}
    {hindsight &&
      <details class="review-hindsight">
        <summary>{t("review.hindsight")}</summary>
        <p class="muted">{hindsight.length ? t("review.hindsight.text") : t("review.hindsight.none")}</p>
        <ol>{hindsight.map((regret) => <Regret regret={regret} {...viewing} />)}</ol>
      </details>}
  </>;
}
