/** A person in a list, and the one button that says where the player stands with them. */

import type { IconName } from "../ui/icon";
import type { Children } from "../view";
import type { Relation, Someone } from "./lists";
import { t } from "../i18n/index";
import { Avatar } from "../ui/avatar";
import { Icon } from "../ui/icon";
import { add, unblock } from "./lists";

type RowProps = { who: Someone; note?: string; activity?: string; onOpen?(): void; children?: Children };

/** The children are its buttons. With `onOpen`, the name is a button too. */
export function Row({ who, note, activity = "offline", onOpen, children }: RowProps) {
  const Tag = onOpen ? "button" : "div";
  return <div class="entry contact">
    <Tag class="contact-who" onClick={onOpen} aria-haspopup={onOpen && "dialog"}>
      <span class={`contact-face ${activity}`}><Avatar name={who.name} player={who.player} /></span>
      <span class="entry-text"><bdi class="clipped">{who.name}</bdi>{note && <small class="muted">{note}</small>}</span>
    </Tag>
    {children}
  </div>;
}

type RowButtonProps = { who: Someone; label: string; icon?: IconName; look?: string; done?: boolean; onClick?(): void };

/** A button whose name, for a screen reader, includes whom it is about. */
export function RowButton({ who, label, icon, look = "", done = false, onClick }: RowButtonProps) {
  return <button
    class={`button contact-button ${look}`}
    aria-label={`${label}: ${who.name}`}
    aria-disabled={done}
    onClick={() => done || onClick?.()}
  >
    {icon && <Icon name={icon} />}{!look.includes("icon") && label}
  </button>;
}

export function AddButton({ who, relation }: { who: Someone; relation: Relation }) {
  const buttons: Record<Relation, Omit<RowButtonProps, "who">> = {
    none: { label: t("friends.add"), icon: "plus", onClick: () => add(who) },
    received: { label: t("friends.accept"), look: "primary", onClick: () => add(who) },
    sent: { label: t("friends.sent"), look: "quiet", done: true },
    friend: { label: t("friends.already"), icon: "check", look: "quiet", done: true },
    blocked: { label: t("friends.unblock"), look: "quiet", onClick: () => unblock(who) },
  };
  return <RowButton who={who} {...buttons[relation]} />;
}
