/** The first screen. */

import type { IconName } from "../ui/icon";
import { useStore } from "../app/store";
import { FriendsOn } from "../friends/on-demand";
import { t } from "../i18n/index";
import { learnAtTable } from "../learn/guided";
import { findMatch, playBots, playNowWithBots } from "../lobby/entering";
import { connection } from "../net/connection";
import { partner, useLobby } from "../net/lobby";
import { Tile } from "../tiles/tile";
import { Avatar } from "../ui/avatar";
import { Icon } from "../ui/icon";
import { Pulse, useLife, useOpenTables } from "./life";
import { ModeTabs, useMode } from "./mode";

/** A line in play: each tile, its corner in half-tiles, and whether it lies across. */
const LINE = [
  ["2-5", 0, 1.5, false],
  ["2-4", 0, 0.5, true],
  ["4-6", 2, 0.5, true],
  ["6-6", 4, 0, false],
  ["6-3", 5, 0.5, true],
  ["3-1", 7, 0.5, true],
  ["1-5", 8, 1.5, false],
] as const;

const SHELF = [
  ["/code", "key", "home.code"],
  ["/live", "eye", "home.live"],
  ["/leaders", "crown", "home.leaders"],
  ["/pad", "sheet", "home.pad"],
  ["/learn", "book", "home.rules"],
] as const;

export function Home() {
  const mode = useMode();
  const { seatingBots } = useLobby();
  const { me } = useStore(connection);
  const friend = partner();
  const life = useLife();
  const openTables = useOpenTables(life);
  return <>
    <div class="awning" />
    <main class="home" aria-busy={seatingBots}>
      <header class="home-head">
        <h1 class="sign">Dobleseis</h1>
        <a class="button icon" href="/settings" aria-label={t("home.settings")}><Icon name="settings" /></a>
        <a class={me ? "home-me" : "button icon"} href="/account" aria-label={t("home.account")}>
          {me ? <Avatar name={me.name} /> : <Icon name="user" />}
        </a>
        <p class="home-motto">{t("home.motto")}</p>
        <div class="home-life">
          <Pulse life={life} mode={mode} />
          <a class="home-tournaments" href="/tournaments"><Icon name="trophy" />{t("home.tournaments")}</a>
        </div>
      </header>
      <section class={`felt home-table ${openTables ? "hosting" : ""}`}>
        <div class="home-line" aria-hidden="true">
          {LINE.map(
            ([tile, x, y, lying], order) =>
              <span style={{ "--x": `${x}`, "--y": `${y}`, "--order": `${Math.abs(order - 3)}` }}>
                <Tile tile={tile} lying={lying} />
              </span>,
          )}
          <p>{t(`home.about.${mode}`)}</p>
        </div>
        {openTables}
        <div class="home-start">
          <ModeTabs />
          <a class="button home-today" href="/today"><Icon name="calendar" />{t("home.today")}</a>
        </div>
        <div class="home-start">
          <button class="button primary big home-play" onClick={() => findMatch("rapida", mode)}>
            <Icon name="play" />{t("queue.rapida")}
          </button>
          <button class="button home-bots" onClick={() => playNowWithBots(mode)}>{t("home.bots_now")}</button>
        </div>
      </section>
      <nav class="home-signs" aria-label={t("home.ways")}>
        <Sign name="friends" icon="table" href="/new" />
        <Sign name="duo" icon="pair" href="/party" note={friend && t("home.duo.with", { name: friend.name })} />
        <Sign name="ranked" icon="trophy" href="/ranked" />
        <Sign name="classic" icon="tile" onClick={() => playBots({ mode: "compra" }, "simple")} />
        <Sign name="practice" icon="bot" href="/bots" />
        <Sign name="learn" icon="bulb" onClick={() => learnAtTable()} />
      </nav>
      <nav class="home-shelf" aria-label={t("home.more")}>
        <a href="/friends"><FriendsOn><Icon name="pair" />{t("home.people")}</FriendsOn></a>
        {SHELF.map(([href, icon, key]) => <a href={href}><Icon name={icon} />{t(key)}</a>)}
      </nav>
    </main>
  </>;
}

type SignProps = { name: string; icon: IconName; href?: string; note?: string; onClick?(): void };

function Sign({ name, icon, href, note, onClick }: SignProps) {
  const Tag = href ? "a" : "button";
  return <Tag class={`home-sign home-${name}`} href={href} onClick={onClick}>
    <Icon name={icon} />
    <b>{t(`home.${name}`)}</b>
    <small>{note ?? t(`home.${name}.about`)}</small>
  </Tag>;
}
