/** On the account screen: a moderator's way to their page, and anyone's sanctions in force. */

import { useStore } from "../app/store";
import { t } from "../i18n/index";
import { connection } from "../net/connection";
import { useApi } from "../net/use-api";
import { Icon } from "../ui/icon";
import { holds } from "./in-force";
import { SanctionCard } from "./on-demand";
import { standing } from "./state";

export function Standing() {
  const { me } = useStore(connection);
  const { sanctions } = useStore(standing);
  const mine = useApi("GET /api/me", me?.account ? {} : null, { signed: true }).data;
  return <>
    {sanctions.filter(holds).map((sanction) => <SanctionCard key={sanction.action} sanction={sanction} />)}
    {mine?.moderator &&
      <div class="entries">
        <a class="entry" href="/moderation"><Icon name="flag" /><span class="entry-text">{t("account.moderation")}</span></a>
      </div>}
  </>;
}
