/**
 * Says what others, or the server, have just done at the table. Most of it comes from comparing
 * two snapshots, so that a page which was offline meanwhile says it too.
 */

import type { Snapshot } from "../protocol";
import { bring } from "../app/lazy";
import { hasString, locale, t } from "../i18n/index";
import { listsMe, onEvents, table } from "../net/table";
import { laying } from "../tiles/notation";
import { keep, kept } from "../ui/kept";
import { toast } from "../ui/toast";
import { inviteHasLapsed, inviteTo, keepInvite } from "./offer";
import { nameOf } from "./ring";

bring({ strings: ["news"] });

function changes(before: Snapshot, after: Snapshot): (string | false | null | undefined)[] {
  const hostOf = ({ host, seats }: Snapshot) => (host === null ? null : seats[host]);
  const host = hostOf(after);
  const name = host?.name;
  const hosting = after.you !== null && after.you === after.host;
  const byAnother = host && !hosting && before.you !== before.host;
  const settings = ({ rules, turn_ms }: Snapshot) => JSON.stringify([rules, turn_ms]);
  const waiting = before.status === "waiting" && after.status === "waiting";
  const elsewhere = location.pathname !== `/t/${after.table}`;
  const partner = partnerOf(after);
  const inPlay = after.queue !== null && before.match === after.match;
  const newcomers = after.seats.filter((person, seat) => inPlay && seat !== after.you && person?.player && before.seats[seat]?.bot);
  return [
    host && host.player !== hostOf(before)?.player && t(hosting ? "news.host.you" : "news.host", { name }),
    byAnother && settings(before) !== settings(after) && t("news.rules", { name }),
    byAnother && before.status === "finished" && after.status === "waiting" && t("news.reopened", { name }),
    waiting && partner && partner.player !== partnerOf(before)?.player && t("news.partner", { name: partner.name }),
    ...newcomers.map((person) => t("news.dropped_in", { name: person?.name })),
    newcomers.length > 0 && before.practice && t("news.hints_end"),
    !waiting && after.you === null && !listsMe(after) && inviteTo(before) && inviteHasLapsed(after) && t("news.code_changed"),
    elsewhere && before.status === "waiting" && after.status === "playing" && t("news.began"),
    elsewhere && before.status === "playing" && after.status === "finished" && t("news.ended"),
    elsewhere && before.paused !== after.paused && t(after.paused ? "news.paused" : "news.resumed"),
  ];
}

function partnerOf({ seats, traits: { sides }, you }: Snapshot) {
  return seats.find((person, seat) => you !== null && seat !== you && sides[seat] === sides[you] && person?.player);
}

/**
 * The latest move made for the player that this tab has not yet told them of.
 * @param tapped The player's own move, if one was still on its way.
 */
function playedForMe({ you, moves, commitment, seats, queue }: Snapshot, tapped: string | undefined) {
  const told = kept("told") as { commitment: string; moves: number } | undefined;
  const from = told && told.commitment === commitment ? told.moves : 0;
  const made = moves.slice(from).filter(({ seat, auto }) => auto && seat === you).pop();
  if (!made || you === null) return null;
  keep("told", { commitment, moves: moves.length });
  // The table says for as long as it lasts that a bot is playing.
  if (seats[you]?.away && previous?.snapshot?.seats[you]?.away) return null;
  const tile = laying(made.move)?.tile;
  return [
    t(tapped ? "news.late" : "news.clock"),
    tile ? t("news.auto.tile", { tile }) : t(`news.auto.${made.move}`),
    queue === "clasificatoria" ? t("news.ranked") : "",
  ]
    .join(" ")
    .trim();
}

let previous: typeof table.value | null = null;

function look() {
  const { snapshot: after } = table.value;
  const before = previous?.snapshot;
  // Whoever loses their seat to the line may want to leave it and join it again.
  if (before?.invite && after?.table === before.table && after.you === null) keepInvite(before, before.invite);
  if (!hasString("news.clock")) return;
  if (after && after !== before) {
    const lines = before?.table === after.table ? changes(before, after) : [];
    for (const line of [...lines, playedForMe(after, previous?.pending?.move)]) if (line) toast(line);
  }
  previous = table.value;
}

table.listen(look);
// The strings may arrive after the first snapshot.
locale.listen(look);

onEvents((events, after, before) => {
  for (const event of events) {
    if (event.type !== "departed" || !hasString("news.clock")) continue;
    const { name, seat, reason } = event;
    const heir = after.seats[seat];
    const line = t(`news.departed.${reason}`, { name, heir: heir && nameOf(heir) });
    toast(heir?.bot && before.status === "playing" ? `${line} ${t("news.bot_plays")}` : line);
  }
});
