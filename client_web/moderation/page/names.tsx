/** People, clubs, tournaments and acts, as the moderators' screens name them. */

import type { ModeratorAction } from "../../protocol";
import type { Children } from "../../view";
import { t } from "../../i18n/index";
import { Avatar } from "../../ui/avatar";
import { Icon } from "../../ui/icon";

type About = { player?: string | null; club?: string | null; tournament?: string | null; name: string };

export const nameInWords = ({ name }: { name: string }) => name || t("mod.nameless");

export const actionInWords = ({ kind, undoes }: ModeratorAction) =>
  undoes ? t("mod.action.undo.of", { what: t(`mod.action.${undoes}`) }) : t(`mod.action.${kind}`);

export function pathOf({ player, club, tournament }: About) {
  if (club) return `/clubs/${club}`;
  if (tournament) return `/tournaments/${tournament}`;
  return player ? `/moderation/players/${player}` : null;
}

/** A name that leads to its history, or to the club or tournament. */
export function NameLink({ of }: { of: About }) {
  const name = <bdi>{nameInWords(of)}</bdi>;
  const path = pathOf(of);
  return path ? <a href={path}>{name}</a> : name;
}

/** The same as a row of a list of entries. The children go at its end. */
export function NameRow({ of, note, children }: { of: About; note?: string; children?: Children }) {
  return <a class="entry" href={pathOf(of) ?? undefined}>
    <Avatar name={of.name} />
    <span class="entry-text"><bdi class="clipped">{nameInWords(of)}</bdi>{note && <small class="muted">{note}</small>}</span>
    {children}
    <Icon name="next" />
  </a>;
}
