/** The painted signs that lead from a place to its screens. A sign's strings are `home.NAME` and `home.NAME.about`. */

import type { IconName } from "../ui/icon";
import { t } from "../i18n/index";
import { learnAtTable } from "../learn/guided";
import { playBots } from "../lobby/entering";
import { Icon } from "../ui/icon";

type Paint = "red" | "blue" | "purple" | "green" | "plain";
type Way = { icon: IconName; paint: Paint; href?: string; act?: () => unknown };

const WAYS = {
  friends: { icon: "table", paint: "red", href: "/new" },
  groups: { icon: "trophy", paint: "green", href: "/groups" },
  classic: { icon: "tile", paint: "blue", act: () => playBots({ mode: "compra" }, "simple") },
  duo: { icon: "pair", paint: "blue", href: "/party" },
  practice: { icon: "bot", paint: "green", href: "/bots" },
  learn: { icon: "bulb", paint: "plain", act: () => learnAtTable() },
  code: { icon: "key", paint: "plain", href: "/code" },
  live: { icon: "eye", paint: "plain", href: "/live" },
  pad: { icon: "sheet", paint: "plain", href: "/pad" },
  rules: { icon: "book", paint: "plain", href: "/learn" },
  ranked: { icon: "trophy", paint: "purple", href: "/ranked" },
  tournaments: { icon: "flag", paint: "red", href: "/tournaments" },
  clubs: { icon: "shield", paint: "green", href: "/clubs" },
  leaders: { icon: "crown", paint: "plain", href: "/leaders" },
} satisfies Record<string, Way>;

export type WayName = keyof typeof WAYS;

/** `look` is a class: `boards` stand side by side, and `planks` lie one under another. */
export function Signs({ ways, look = "boards" }: { ways: WayName[]; look?: "boards" | "planks" }) {
  return <div class={`home-signs ${look} ${ways.length === 4 ? "four" : ""}`}>{ways.map((name) => <WaySign key={name} name={name} />)}</div>;
}

export const WaySign = ({ name }: { name: WayName }) => <Sign name={name} {...WAYS[name]} />;

export function Sign({ name, icon, paint, href, act }: Way & { name: string }) {
  const Tag = href ? "a" : "button";
  return <Tag class={`home-sign home-${name} paint-${paint}`} href={href} onClick={act}>
    <Icon name={icon} />
    <b>{t(`home.${name}`)}</b>
    <small>{t(`home.${name}.about`)}</small>
  </Tag>;
}
