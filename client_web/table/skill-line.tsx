/** When a pairs match is over: how much was the tiles, the partner and oneself. */

import type { MatchSkill, Snapshot } from "../protocol";
import { bring } from "../app/lazy";
import { languageTag, t } from "../i18n/index";
import { signedApi } from "../net/api";
import { useEffect, useState } from "../view";
import { signed } from "./scoreboard";

bring({ styles: ["table/styles/skill-line.css"], strings: ["skill"] });

const FIRST_WAIT_MS = 500;
/** A match that waits longer than these add up to is seen later, in the profile. */
const MOST_ASKS = 14;

export function SkillLine({ snapshot: { you, status, match, result, duplicate, seats } }: { snapshot: Snapshot }) {
  const inPairs = result.score.length < seats.length;
  const graded = status === "finished" && result.finished && !duplicate && inPairs;
  // Someone who sat down after the end played no part in it.
  const played = you !== null && !seats[you]?.newcomer;
  return graded && match && played ? <Grade key={match} match={match} /> : null;
}

function Grade({ match }: { match: string }) {
  const [state, setState] = useState<MatchSkill | "later" | null>(null);
  useEffect(() => {
    let wanted = true;
    (async () => {
      for (let asks = 1; wanted; asks++) {
        const { skill } = await signedApi("POST /api/me/skill/{match}", { match });
        if (skill || asks === MOST_ASKS) return setState(skill ?? "later");
        await new Promise((resolve) => setTimeout(resolve, FIRST_WAIT_MS * 1.3 ** asks));
      }
      // The result stands without it, as on a server that grades nothing.
    })().catch(() => setState(null));
    return () => void (wanted = false);
  }, [match]);
  return <div class="skill-line" aria-live="polite">
    {state === "later" ? <p>{t("skill.later")}</p> : state && <Causes skill={state} />}
  </div>;
}

function Causes({ skill }: { skill: MatchSkill }) {
  const { match, accuracy, costliest } = skill;
  const cause = (name: "tiles" | "partner" | "own") => {
    const points = Math.round(skill[name]);
    return <span>{t(`skill.${name}`)} <b>{points ? signed(points) : 0}</b></span>;
  };
  const percent = accuracy?.toLocaleString(languageTag(), { style: "percent" });
  const Tag = costliest ? "a" : "p";
  return <Tag href={costliest ? `/m/${match}?retry=${costliest.hand}.${costliest.move}` : undefined}>
    <span class="skill-row">{cause("tiles")} {cause("partner")} {cause("own")} <span>{t("skill.points")}</span></span>
    <span class="skill-row">
      {costliest && <u>{t("skill.retry")}</u>} {percent && <span>{t("skill.accuracy", { percent })}</span>}
    </span>
  </Tag>;
}
