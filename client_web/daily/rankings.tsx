/** Places among friends, in each club, and among everyone. */

import type { Daily, DealsPlace, MatchHands } from "../protocol";
import { t } from "../i18n/index";
import { isMe } from "../net/lobby";
import { Avatar } from "../ui/avatar";
import { Choice } from "../ui/choice";
import { Icon } from "../ui/icon";
import { useState } from "../view";
import { botName, inPercent } from "./sets";

export function Rankings({ table: { friends, clubs, everyone } }: { table: Daily | MatchHands }) {
  const [wanted, setWanted] = useState("");
  const circles = [
    ...(friends ? [{ value: "friends", label: t("daily.friends"), ranking: friends }] : []),
    ...clubs.map((ranking) => ({ value: ranking.club ?? "", label: <bdi>{ranking.club_name}</bdi>, ranking })),
    { value: "everyone", label: t("daily.everyone"), ranking: everyone },
  ];
  const { value, ranking: { place, of, leaders } } = circles.find((circle) => circle.value === wanted) ?? circles[0];
  if (!everyone.of) return null;
  return <section class="stack" aria-labelledby="daily-places">
    <h2 id="daily-places">{t("daily.places")}</h2>
    {circles.length > 1 && <Choice label={t("daily.places")} look="pills" value={value} onChange={setWanted} options={circles} />}
    {place !== null && <p class="muted">{t("daily.place", { place, of })}</p>}
    <ol class="entries daily-places">{leaders.map((row) => <li><Place row={row} /></li>)}</ol>
  </section>;
}

function Place({ row: { place, percent, player, name, bot } }: { row: DealsPlace }) {
  const cells = <>
    <span class="daily-rank">{place}</span>
    {player ? <Avatar name={name} player={player} /> : <Icon name={bot ? "bot" : "table"} />}
    <span class="entry-text"><bdi class="clipped">{player ? name : bot ? botName(bot) : t("daily.original")}</bdi></span>
    <b>{inPercent(percent)}</b>
  </>;
  return player ? <a class={`entry ${isMe({ player }) ? "own" : ""}`} href={`/p/${player}`}>{cells}</a> : <div class="entry">{cells}</div>;
}
