/** Tells whoever has invited a friend what came of it, and offers the link if nothing did. */

import type { InvitedTo, Reach } from "../protocol";
import type { Someone } from "./lists";
import { Store, useStore } from "../app/store";
import { t } from "../i18n/index";
import { signedApi } from "../net/api";
import { lobby, useLobby } from "../net/lobby";
import { table, useTable } from "../net/table";
import { Call } from "../ui/call";
import { SendLink } from "../ui/share";
import { toast } from "../ui/toast";
import { useEffect } from "../view";

/** A push service that takes longer than all of these is not waited for. */
const WAITS_MS = [200, 300, 500, 1000, 1000, 2000];

type Invitation = { who: Someone; to: InvitedTo; code: string; seat?: number };

const unreached = new Store({ invitation: null as Invitation | null });

const codeOf = (to: InvitedTo) => (to === "party" ? lobby.value.party?.code : table.value.snapshot?.invite);

async function reachOf({ player }: Someone): Promise<Reach> {
  for (const wait of [0, ...WAITS_MS]) {
    await new Promise((resolve) => setTimeout(resolve, wait));
    const { reached } = await signedApi("GET /api/me/friends/{player}/invitation", { player });
    if (reached !== "sending") return reached;
  }
  return "unknown";
}

export async function tellReach(who: Someone, to: InvitedTo, seat?: number) {
  const code = codeOf(to);
  const reached = await reachOf(who).catch(() => "unknown");
  if (reached !== "unknown") toast(t(`friends.reached.${reached}`, { name: who.name }));
  else if (code) unreached.set({ invitation: { who, to, code, seat } });
}

export function UnreachedCall() {
  const { invitation } = useStore(unreached);
  const [{ party }, { snapshot }] = [useLobby(), useTable()];
  const dismiss = () => unreached.set({ invitation: null });
  const present = invitation?.to === "party" ? party?.members : snapshot?.seats;
  const over = invitation !== null &&
    (codeOf(invitation.to) !== invitation.code || Boolean(present?.some((one) => one?.player === invitation.who.player)));
  useEffect(() => void (over && dismiss()), [over]);
  if (!invitation || over) return null;
  const { who, to, code, seat } = invitation;
  const path = to === "party" ? `/party/${code}` : `/j/${code}${seat === undefined ? "" : `?seat=${seat}`}`;
  return <Call key={who.player} text={t("friends.reached.unknown", { name: who.name })}>
    <button class="button quiet" onClick={dismiss}>{t("close")}</button>
    <SendLink path={path} message={t(`share.${to}`)} label={t("friends.reached.send")} look="primary" />
  </Call>;
}
