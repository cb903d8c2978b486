/** `/clubs/:club`: a club's lasting link. */

import type { Club } from "../protocol";
import type { Act } from "./source";
import { useGuestName } from "../account/name";
import { useStore } from "../app/store";
import { t } from "../i18n/index";
import { report } from "../lobby/entering";
import { ReportEntry } from "../moderation/report-entry";
import { connection } from "../net/connection";
import { HouseRules } from "../rules/summary";
import { Choice } from "../ui/choice";
import { Form } from "../ui/form";
import { Icon } from "../ui/icon";
import { useKept } from "../ui/kept";
import { Awaiting, Empty, Page } from "../ui/page";
import { Share } from "../ui/share";
import { attention } from "./attention";
import { useFollowing } from "./following";
import { Roster } from "./roster";
import { SeasonTables } from "./season";
import { isAdmin, isMember, useClub } from "./source";
import { ClubTables } from "./tables";
import { ClubTournaments } from "./tournaments";

const TABS = ["play", "season", "roster"];

export function ClubScreen({ club: id }: { club: string }) {
  const { answer, club, act } = useClub(id);
  const [tab, setTab] = useKept(`club.${id}.tab`, "play");
  const { present } = useStore(attention);
  useFollowing(club && isMember(club) && present ? id : null, club?.members ?? 0);
  if (!club) {
    const gone = answer.failure?.code === "not_found";
    return <Page title={t("club.list")}>
      {gone ? <Empty text={t("club.gone")} /> : <Awaiting answer={answer} />}
    </Page>;
  }
  const settings = <a class="button icon" href={`/clubs/${id}/settings`} aria-label={t("club.settings")}>
    <Icon name="settings" />
  </a>;
  const tabs = TABS.map((value) => ({
    value,
    label: <>{t(`club.tab.${value}`)}{value === "roster" &&
      club.applicants > 0 &&
      <> <span class="club-count" role="img" aria-label={t("club.applicants", { count: club.applicants })}>{club.applicants}</span></>}</>,
  }));
  const pace = club.clock && club.turn_ms === null ? t("club.usual_clock") : undefined;
  const rules = <HouseRules table={{ rules: club.rules, turn_ms: club.clock ? club.turn_ms : null }} pace={pace} />;
  const share = <Share path={`/clubs/${id}`} message={t("club.share", { name: club.name })} urgent={club.members === 1} />;
  return <Page title={club.name} class="club" tools={isAdmin(club) && settings}>
    <div class="club-about">
      {club.description && <p><bdi>{club.description}</bdi></p>}
      <p class="muted">{t("club.members", { count: club.members })} · {t(`club.is.${club.admission}`)}</p>
    </div>
    {!present && <p class="panel" role="status">{t("club.paused")}</p>}
    {!isMember(club) && <Joining club={club} act={act} />}
    {club.readable && <Choice label={t("club.tabs")} value={tab} onChange={setTab} options={tabs} />}
    {!club.readable && rules}
    {club.readable &&
      tab === "play" &&
      <>
        {isMember(club) && <ClubTables club={club} />}
        <ClubTournaments club={club} act={act} />
        <h2>{t("rules.house")}</h2>
        {rules}
        {isMember(club) && <><h2>{t("club.invite")}</h2>{share}</>}
      </>}
    {club.readable && tab === "season" && <SeasonTables club={club} act={act} />}
    {club.readable && tab === "roster" && <>{isMember(club) && share}<Roster club={club} act={act} /></>}
    {club.role !== "owner" && <div class="entries"><ReportEntry subject={{ kind: "club", id, name: club.name }} /></div>}
  </Page>;
}

function Joining({ club, act }: { club: Club; act: Act }) {
  const { me } = useStore(connection);
  const name = useGuestName();
  if (club.role === "applicant" || club.declined) {
    const withdraw = () => me && act("DELETE /members/{player}", { player: me.player }).catch(report);
    return <div class="panel stack">
      <p role="status">{t(club.declined ? "club.declined.text" : "club.asked")}</p>
      <button class="button" onClick={withdraw}>{t(club.declined ? "club.declined.dismiss" : "club.withdraw")}</button>
    </div>;
  }
  async function join() {
    await name.apply();
    await act("POST /members");
  }
  return <div class="panel">
    <Form action={t(`club.join.${club.admission}`)} onSubmit={join}>{name.field}</Form>
  </div>;
}
