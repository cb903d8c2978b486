/** Reading and changing the player's friends and blocks. */

import type { Answer, Inputs } from "../net/api";
import type { ReadRoute } from "../net/use-api";
import type { Contact, Contacts, FriendList } from "../protocol";
import { bring } from "../app/lazy";
import { useStore } from "../app/store";
import { t } from "../i18n/index";
import { report } from "../lobby/entering";
import { signedApi } from "../net/api";
import { connection, identify } from "../net/connection";
import { friends } from "../net/friends";
import { useApi } from "../net/use-api";
import { confirm } from "../ui/dialog";
import { toast } from "../ui/toast";

export type Someone = Pick<Contact, "player" | "name">;
export type Relation = "none" | "sent" | "received" | "friend" | "blocked";

bring({ styles: ["ui/page.css", "friends/friends.css"], strings: ["friends", "lobby"] });

const ACTIVITY_EVERY_MS = 10_000;

/**
 * One of the player's lists, read again whenever the server says that they changed. It is `empty`
 * for a visitor who is nobody yet.
 */
function useList<R extends ReadRoute>(route: R, inputs: Inputs<R>, empty: Answer<R>, everyMs?: number) {
  const { me, link } = useStore(connection);
  const answer = useApi(route, me && inputs, { signed: true, everyMs, again: useStore(friends).news });
  return link === "idle" ? { ...answer, data: empty } : answer;
}

const NO_FRIENDS: FriendList = { friends: [], received: [], sent: [], appear_offline: false };
const NOBODY: Contacts = { players: [] };

/** With `live`, friends' activity is kept up to date. */
export const useFriendList = (live = false) =>
  useList("GET /api/me/friends", {}, NO_FRIENDS, live ? ACTIVITY_EVERY_MS : undefined);
export const useBlocked = () => useList("GET /api/me/blocks", {}, NOBODY);
export const useRecent = () => useList("GET /api/me/recent", {}, NOBODY);

export function relationOf(list: FriendList, blocked: Contacts, player: string): Relation {
  const among = (contacts: readonly Contact[]) => contacts.some((one) => one.player === player);
  if (among(blocked.players)) return "blocked";
  return among(list.friends) ? "friend" : among(list.received) ? "received" : among(list.sent) ? "sent" : "none";
}

/** @returns Null while the lists load. */
export function useRelations(): ((player: string) => Relation) | null {
  const [list, blocked] = [useFriendList().data, useBlocked().data];
  return list && blocked && ((player) => relationOf(list, blocked, player));
}

/** `signedApi`, for which a visitor who is nobody yet first becomes a guest. */
export const asPlayer: typeof signedApi = (route, ...given) => identify().then(() => signedApi(route, ...given));

/** Asks, or accepts. Rejects with a refusal. */
export async function befriend({ player, name }: Someone) {
  const { status } = await asPlayer("PUT /api/me/friends/{player}", { player });
  toast(t(status === "friends" ? "friends.now" : "friends.asked", { name }));
}

export const add = (someone: Someone) => befriend(someone).catch(report);

/** Withdraws or refuses a request, or ends a friendship. */
export const drop = ({ player }: Someone) => asPlayer("DELETE /api/me/friends/{player}", { player }).catch(report);

export async function unfriend(someone: Someone) {
  const title = t("friends.remove.title", { name: someone.name });
  if (await confirm({ title, text: t("friends.remove.text"), action: t("friends.remove"), danger: true })) await drop(someone);
}

export async function block(someone: Someone) {
  const title = t("friends.block.title", { name: someone.name });
  if (await confirm({ title, text: t("friends.block.text"), action: t("friends.block"), danger: true })) await blockNow(someone);
}

export const blockNow = ({ player, name }: Someone) =>
  asPlayer("PUT /api/me/blocks/{player}", { player }).then(() => toast(t("friends.block.done", { name })), report);

export const unblock = ({ player }: Someone) => asPlayer("DELETE /api/me/blocks/{player}", { player }).catch(report);
