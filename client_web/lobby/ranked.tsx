/** `/ranked`: the door to Clasificatoria, which is for accounts. */

import { useCooldown } from "../account/cooldown";
import { Credentials } from "../account/credentials";
import { bring } from "../app/lazy";
import { useStore } from "../app/store";
import { ModeTabs, useMode } from "../home/mode";
import { t } from "../i18n/index";
import { useSanction } from "../moderation/in-force";
import { SanctionCard } from "../moderation/on-demand";
import { connection } from "../net/connection";
import { partner, useLobby } from "../net/lobby";
import { useTable } from "../net/table";
import { useApi } from "../net/use-api";
import { Rating } from "../players/rating";
import { Icon } from "../ui/icon";
import { Page } from "../ui/page";
import { findMatch, inRankedMatch } from "./entering";

bring({ styles: ["lobby/lobby.css"], strings: ["lobby"] });

/** A guest partner may be making an account meanwhile. */
const PARTNER_REFRESH_MS = 5000;

export function RankedScreen() {
  const { me } = useStore(connection);
  return <Page title={t("queue.clasificatoria")}>
    {me?.account
      ? <Door player={me.player} />
      : <><p class="ranked-pitch"><Icon name="trophy" />{t("ranked.account")}</p>
          <Credentials /></>}
  </Page>;
}

function Door({ player }: { player: string }) {
  const mode = useMode();
  useLobby();
  useTable();
  const friend = partner();
  const profile = useApi("GET /api/players/{player}", { player }).data;
  const theirs = useApi("GET /api/players/{player}", friend ? { player: friend.player } : null, { everyMs: friend && PARTNER_REFRESH_MS });
  const guest = theirs.data?.account === false;
  const { known, wait } = useCooldown(true);
  const bar = useSanction("bar");

  const way = (company: "alone" | "together", label: string, look: string) =>
    <button class={`button ${look}`} onClick={() => findMatch("clasificatoria", mode, company)}>{label}</button>;
  function ways() {
    if (inRankedMatch()) return <p class="panel centred">{t("error.busy.ranked_match")}</p>;
    if (!known || (friend && !theirs.data && !theirs.failure)) return null;
    if (bar || wait) {
      return <>{bar ? <SanctionCard sanction={bar} /> : <p class="panel centred">{t("ranked.deserted")} {wait}</p>}
        <button class="button primary big" onClick={() => findMatch("rapida", mode)}>{t("queue.rapida")}</button></>;
    }
    if (!friend) return way("alone", t("ranked.play"), "primary big");
    if (!guest) return [way("together", t("ranked.play"), "primary big"), way("alone", t("company.alone"), "")];
    return <><p class="panel centred">{t("error.account_required.partner", { name: friend.name })}</p>
      {way("alone", t("company.alone"), "primary big")}</>;
  }
  return <>
    <ModeTabs />
    <div class="felt ranked-standing">{profile && <Rating totals={profile.modes[mode]} />}</div>
    {ways()}
    <div class="entries">
      <a class="entry" href="/party">
        <Icon name="pair" />
        <span class="entry-text">{friend ? t("ranked.with", { name: friend.name }) : t("ranked.partner")}</span>
      </a>
      <a class="entry" href="/leaders"><Icon name="crown" />{t("leaders.title")}</a>
    </div>
    <p class="muted centred">{t("ranked.leavers")} {t("ranked.repeats")}</p>
  </>;
}
