/** `/clubs`: the player's clubs. */

import type { ClubSummary } from "../protocol";
import { recall } from "../app/storage";
import { useStore } from "../app/store";
import { t } from "../i18n/index";
import { connection } from "../net/connection";
import { Avatar } from "../ui/avatar";
import { Icon } from "../ui/icon";
import { Awaiting, Empty, Page } from "../ui/page";
import { useFollowed } from "./source";

const REFRESH_MS = 15_000;

export function ClubsScreen() {
  useStore(connection);
  const known = recall("token") !== null;
  const answer = useFollowed("GET /api/me/clubs", known ? {} : null, REFRESH_MS);
  const mine = answer.data;
  const clubs = known ? mine && [...mine.clubs, ...mine.declined] : [];

  const row = ({ club, name, members, role, applicants }: ClubSummary) => <a class="entry" key={club} href={`/clubs/${club}`}>
    <Avatar name={name} />
    <span class="entry-text">
      <b class="clipped"><bdi>{name}</bdi></b>
      <small class="muted">{t("club.members", { count: members })} · {role ? t(`club.role.${role}`) : t("club.declined")}</small>
      {applicants > 0 && <small class="club-alert">{t("club.applicants", { count: applicants })}</small>}
    </span>
    <Icon name="next" />
  </a>;
  return <Page title={t("club.list")}>
    {!clubs && <Awaiting answer={answer} />}
    {clubs && (clubs.length ? <div class="entries">{clubs.map(row)}</div> : <Empty text={t("club.list.none")} />)}
    <p class="muted centred">{t("club.list.pitch")}</p>
    <div class="docked">
      <a class="button primary big" href="/clubs/new"><Icon name="plus" />{t("club.new")}</a>
    </div>
  </Page>;
}
