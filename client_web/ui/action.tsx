/** A button that is one row of a list of entries. */

import type { IconName } from "./icon";
import { Icon } from "./icon";

type ActionProps = { icon: IconName; label: string; perilous?: boolean; onClick(): void };

export function Action({ icon, label, perilous, onClick }: ActionProps) {
  return <button class={`entry ${perilous ? "perilous" : ""}`} onClick={onClick}>
    <Icon name={icon} /><span class="entry-text">{label}</span>
  </button>;
}
