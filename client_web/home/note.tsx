/** One thing that waits for the player, which is one control. */

import type { Children } from "../view";
import { Icon } from "../ui/icon";

type NoteProps = { name: string; mark: Children; title: string; text?: string; href?: string; act?: () => unknown };

export function Note({ name, mark, title, text, href, act }: NoteProps) {
  const Tag = href ? "a" : "button";
  return <Tag class={`home-note note-${name}`} href={href} onClick={act}>
    {mark}
    <span><b>{title}</b> <small>{text}</small></span>
    <Icon name="next" />
  </Tag>;
}
