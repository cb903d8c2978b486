/** Adding or blocking someone from another screen: a seat's menu, a profile, a match's result. */

import type { Snapshot } from "../protocol";
import type { IconName } from "../ui/icon";
import type { Relation, Someone } from "./lists";
import { t } from "../i18n/index";
import { openReport } from "../moderation/state";
import { isHidden } from "../net/hidden-names";
import { isMe, partner, useLobby } from "../net/lobby";
import { Action } from "../ui/action";
import { InviteButton } from "./invite";
import { add, block, drop, unblock, unfriend, useRelations } from "./lists";
import { AddButton, Row, RowButton } from "./row";

/** Rows for a list of entries. `onChosen` is called before the choice is acted on. */
export function RelationEntries({ who, relation, onChosen }: { who: Someone; relation: Relation; onChosen?(): void }) {
  const entry = (icon: IconName, label: string, act: (who: Someone) => unknown, perilous?: boolean) =>
    <Action icon={icon} label={label} perilous={perilous} onClick={() => (onChosen?.(), act(who))} />;
  if (relation === "blocked") return entry("check", t("friends.unblock"), unblock);
  return [
    relation === "none" && entry("plus", t("friends.add.long"), add),
    relation === "received" && entry("check", t("friends.accept.long"), add),
    relation === "sent" && entry("close", t("friends.withdraw"), drop),
    relation === "friend" && entry("minus", t("friends.remove"), unfriend),
    entry("block", t("friends.block"), block, true),
  ];
}

export function RelationActions({ who, onChosen }: { who: Someone; onChosen?(): void }) {
  const relations = useRelations();
  if (isMe(who)) return null;
  // Drawn at once, so that nothing moves under a finger when the lists arrive.
  return <RelationEntries who={who} relation={relations?.(who.player) ?? "none"} onChosen={onChosen} />;
}

/** The other people at a finished table, each with buttons to add or invite, and to report them. */
export function AddPlayers({ snapshot: { tallies, table } }: { snapshot: Snapshot }) {
  // Unlike the seats, the latest tally still names those who have left.
  const played = (tallies[0]?.sides.flat().filter(({ player }) => player) ?? []) as Someone[];
  const others = played.filter((one) => !isMe(one) && !isHidden(one));
  return others.length && played.some(isMe) ? <JustMet people={others} table={table} /> : null;
}

function JustMet({ people, table }: { people: Someone[]; table: string }) {
  const relations = useRelations();
  useLobby();
  const shown = people.filter(({ player }) => relations && relations(player) !== "blocked" && player !== partner()?.player);
  if (!relations || !shown.length) return null;
  return <section class="contacts-met" aria-label={t("friends.met")}>
    <h3>{t("friends.met")}</h3>
    {shown.map(
      (who) => <Row key={who.player} who={who}>
        {relations(who.player) === "friend"
          ? <InviteButton who={who} to="party" label={t("friends.invite.party.short")} />
          : <AddButton who={who} relation={relations(who.player)} />}
        <RowButton
          who={who}
          label={t("report.open.player")}
          icon="flag"
          look="icon quiet"
          onClick={() => openReport({ kind: "player", id: who.player, name: who.name, table })}
        />
      </Row>,
    )}
  </section>;
}
