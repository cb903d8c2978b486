/** The pictures of a finished match. */

import type { HandResult, MatchResult } from "../protocol";
import { t, tFor } from "../i18n/index";
import { urlOf } from "../net/api";
import { routName } from "../table/scene";
import { SharePicture } from "./share-picture";

type Props = { match: string; mode: string; result: MatchResult };

/** Those that the server has a picture for, the best first. */
const FEATS = ["cruzada", "chuchazo", "capicua", "la_e_lo", "carroca"];
const MOST_FEATS = 3;

/** @param brief Only its icon shows. */
export function ShareResult({ match, mode, result, brief }: Props & { brief?: boolean }) {
  const score = [...result.score].sort((one, other) => other - one).join("–");
  const rout = routName(mode, result);
  const what = () => ({
    picture: urlOf("GET /api/matches/{match}/picture", { match }),
    path: `/m/${match}`,
    message: rout ? `${t("table.shout", { word: rout })} ${score}` : t("picture.message.result", { score }),
  });
  return <SharePicture what={what} class={brief ? "icon" : "quiet between-link"}>
    <span class={brief ? "sr-only" : ""}>{t("picture.share")}</span>
  </SharePicture>;
}

function featOf(mode: string, { bonuses, batida }: HandResult) {
  const kind = FEATS.find((feat) => feat === batida || bonuses.some((bonus) => bonus.kind === feat));
  return kind && { rank: FEATS.indexOf(kind), word: tFor(mode, kind === batida ? `table.batida.${kind}` : `table.bonus.${kind}`) };
}

/** @param seats Whose feats to offer. */
export function ShareFeats({ match, mode, result, seats }: Props & { seats: number[] }) {
  const feats = result.hands.flatMap((ended, index) => {
    const feat = ended.winner !== null && seats.includes(ended.winner) && featOf(mode, ended);
    return feat ? [{ ...feat, hand: index + 1 }] : [];
  });
  return <>
    {feats.sort((one, other) => one.rank - other.rank).slice(0, MOST_FEATS).map(({ word, hand }) => {
      const what = () => ({
        picture: urlOf("GET /api/matches/{match}/picture", { match, hand }),
        path: `/m/${match}?hand=${hand}`,
        message: t("table.shout", { word }),
      });
      return <SharePicture key={hand} what={what} class="quiet between-link">{t("picture.feat", { word, hand })}</SharePicture>;
    })}
  </>;
}
