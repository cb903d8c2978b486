/** `/groups`: the player's groups. */

import { recall } from "../app/storage";
import { t } from "../i18n/index";
import { useApi } from "../net/use-api";
import { Icon } from "../ui/icon";
import { Awaiting, Empty, Page } from "../ui/page";
import { groupName } from "./at-table";

export function GroupsScreen() {
  const known = recall("token") !== null;
  const answer = useApi("GET /api/me/groups", known ? {} : null, { signed: true });
  const groups = known ? answer.data?.groups : [];
  return <Page title={t("group.title")}>
    {!groups && <Awaiting answer={answer} />}
    {groups?.length === 0 && <Empty text={t("group.about")} />}
    {groups && groups.length > 0 &&
      <div class="entries">
        {groups.map((each) => <a class="entry" href={`/groups/${each.group}`}>
          <Icon name="table" />
          <span class="entry-text">
            <bdi class="clipped">{groupName(each)}</bdi>
            {each.table && <small class="muted">{t(`group.live.${each.table.status}`, { count: each.table.people })}</small>}
          </span>
          <Icon name="next" />
        </a>)}
      </div>}
    <a class="button primary big" href="/groups/new"><Icon name="plus" />{t("group.new")}</a>
  </Page>;
}
