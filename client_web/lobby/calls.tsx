/** What a queue or a party needs of the player, and tells them, on any screen. */

import { t } from "../i18n/index";
import { dropProposal, isMe, isQueued, onPartyNews, onSearchNews, partner, useLobby } from "../net/lobby";
import { Call } from "../ui/call";
import { useWhileOffered } from "../ui/dialog";
import { Icon } from "../ui/icon";
import { toast } from "../ui/toast";
import { acceptProposal, findMatch, report } from "./entering";
import { FoundCall } from "./found";

onPartyNews((what, name) => toast(t(`partner.${what}`, { name })));
onSearchNews((what) => toast(t(`search.${what}`)));

export function QueueCall({ path }: { path: string }) {
  const { ticket, found } = useLobby();
  if (ticket && found) return <FoundCall key={found.offer} found={found} />;
  if (!isQueued() || path === "/queue") return null;
  return <a class="button primary way-back" href="/queue"><Icon name="play" />{t("resume.queue")}</a>;
}

export function ProposalCall() {
  const proposal = useLobby().party?.proposal;
  const whileOffered = useWhileOffered(proposal?.until);
  if (!proposal) return null;
  const { queue, mode, until } = proposal;
  const words = { name: partner()?.name, queue: t(`queue.${queue}`), mode: t(`mode.${mode}`) };
  const drop = () => dropProposal().catch(report);
  const accept = () => whileOffered(acceptProposal()).catch(report);
  if (isMe(proposal)) {
    return <Call key="mine" text={t("proposal.mine", words)} until={until}>
      <button class="button quiet" onClick={drop}>{t("cancel")}</button>
      <button class="button" onClick={() => findMatch(queue, mode, "alone")}>{t("company.alone")}</button>
    </Call>;
  }
  return <Call key={`${queue} ${mode}`} text={t("proposal.theirs", words)} until={until}>
    <button class="button quiet" onClick={drop}>{t("not_now")}</button>
    <button class="button primary" onClick={accept}>{t("proposal.accept")}</button>
  </Call>;
}
