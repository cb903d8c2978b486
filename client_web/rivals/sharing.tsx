/** The pictures of a finished match. */

import type { HandResult, MatchResult } from "../protocol";
import { t } from "../i18n/index";
import { urlOf } from "../net/api";
import { SharePicture } from "./share-picture";

type Props = { match: string; result: MatchResult };

/** Those that the server has a picture for, the best first. */
const FEATS = ["cruzada", "chuchazo", "capicua", "la_e_lo", "carroca"];
const MOST_FEATS = 3;

export function ShareResult({ match, result }: Props) {
  const score = [...result.score].sort((one, other) => other - one).join("–");
  const what = () => ({
    picture: urlOf("GET /api/matches/{match}/picture", { match }),
    path: `/m/${match}`,
    message: t(result.lisa ? "picture.message.lisa" : "picture.message.result", { score }),
  });
  return <SharePicture what={what} class="primary">{t("picture.share")}</SharePicture>;
}

function featOf({ bonuses, batida }: HandResult) {
  const kind = FEATS.find((feat) => feat === batida || bonuses.some((bonus) => bonus.kind === feat));
  return kind && { rank: FEATS.indexOf(kind), word: t(kind === batida ? `table.batida.${kind}` : `table.bonus.${kind}`) };
}

/** @param seats Whose feats to offer. */
export function ShareFeats({ match, result, seats }: Props & { seats: number[] }) {
  const feats = result.hands.flatMap((ended, index) => {
    const feat = ended.winner !== null && seats.includes(ended.winner) && featOf(ended);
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
