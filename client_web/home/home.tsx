/** The first screen, and the place to play. A new way to play goes under More, so that it stays at ten controls. */

import { Places } from "../app/places";
import { useStore } from "../app/store";
import { t } from "../i18n/index";
import { findMatch } from "../lobby/entering";
import { connection } from "../net/connection";
import { useLobby } from "../net/lobby";
import { Tile } from "../tiles/tile";
import { Avatar } from "../ui/avatar";
import { Dialog } from "../ui/dialog";
import { Icon } from "../ui/icon";
import { useState } from "../view";
import { Pulse, useLife } from "./life";
import { ModeMenu, useMode } from "./mode";
import { useWaiting } from "./waiting";
import { Sign, Signs, WaySign } from "./ways";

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

export function Home() {
  const mode = useMode();
  const { seatingBots } = useLobby();
  const { me } = useStore(connection);
  const life = useLife();
  const notes = useWaiting(life, mode);
  const [more, setMore] = useState(false);
  return <>
    <div class="awning" />
    <Places />
    <main class={`home notes-${notes.length}`} aria-busy={seatingBots}>
      <header class="home-head">
        <h1 class="sign">Dobleseis</h1>
        <a class="button icon" href="/settings" aria-label={t("home.settings")}><Icon name="settings" /></a>
        <a class={me ? "home-me" : "button icon"} href="/account" aria-label={t("home.account")}>
          {me ? <Avatar name={me.name} player={me.player} /> : <Icon name="user" />}
        </a>
        <p class="home-motto">{t("home.motto")}</p>
      </header>
      <div class="home-notes">{notes}</div>
      <section class="felt home-table">
        <div class="home-line" aria-hidden="true">
          {LINE.map(
            ([tile, x, y, lying], order) =>
              <span class={y > 1 ? "turned" : ""} style={{ "--x": `${x}`, "--y": `${y}`, "--order": `${Math.abs(order - 3)}` }}>
                <Tile tile={tile} lying={lying} />
              </span>,
          )}
          <p>{t(`home.about.${mode}`)}</p>
        </div>
        <ModeMenu />
        <button class="button primary big home-play" onClick={() => findMatch("rapida", mode)}>
          <Icon name="play" />{t("queue.rapida")}
        </button>
        <Pulse life={life} mode={mode} />
      </section>
      <div class="home-signs boards">
        <WaySign name="friends" />
        <WaySign name="classic" />
        <Sign name="more" icon="plus" paint="purple" act={() => setMore(true)} />
      </div>
      {more &&
        <Dialog title={t("home.ways")} onClose={() => setMore(false)}>
          <Signs ways={["duo", "ranked", "practice", "learn", "rules", "live", "code", "pad"]} />
        </Dialog>}
    </main>
  </>;
}
