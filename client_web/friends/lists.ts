/** Reading and changing the player's friends and blocks. */

import type { Contact, Contacts, FriendList } from "../protocol";
import { bring } from "../app/lazy";
import { useStore } from "../app/store";
import { t } from "../i18n/index";
import { report } from "../lobby/entering";
import { api, useApi } from "../net/api";
import { connection, identify } from "../net/connection";
import { friends } from "../net/friends";
import { confirm } from "../ui/dialog";
import { toast } from "../ui/toast";
import { useEffect, useRef } from "../view";

export type Someone = Pick<Contact, "player" | "name">;
export type Relation = "none" | "sent" | "received" | "friend" | "blocked";

bring({ styles: ["ui/page.css", "friends/friends.css"], strings: ["friends", "lobby"] });

const ACTIVITY_EVERY_MS = 10_000;

/**
 * One of the player's lists, read again whenever the server says that they changed. It outlasts a
 * failed refresh, and is `empty` for a visitor who is nobody yet.
 */
function useList<T>(path: string, empty: T, everyMs?: number) {
  const { me, link } = useStore(connection);
  const { news } = useStore(friends);
  const answer = useApi(me ? path : null, { signed: true, everyMs });
  const read = useRef({ news, data: null as T | null });
  useEffect(() => {
    if (read.current.news !== news) answer.reload();
    read.current.news = news;
  }, [news]);
  read.current.data = me ? ((answer.data ?? read.current.data) as T | null) : null;
  return { ...answer, data: link === "idle" ? empty : read.current.data };
}

const NO_FRIENDS: FriendList = { friends: [], received: [], sent: [], appear_offline: false };
const NOBODY: Contacts = { players: [] };

/** With `live`, friends' activity is kept up to date. */
export const useFriendList = (live = false) =>
  useList("/api/me/friends", NO_FRIENDS, live ? ACTIVITY_EVERY_MS : undefined);
export const useBlocked = () => useList("/api/me/blocks", NOBODY);
export const useRecent = () => useList("/api/me/recent", NOBODY);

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

/** @param path Under `/api/me/`. */
export async function change(method: string, path: string, body?: unknown) {
  await identify();
  return api(`/api/me/${path}`, { method, body, signed: true });
}

/** Asks, or accepts. Rejects with a refusal. */
export async function befriend({ player, name }: Someone) {
  const { status } = await change("PUT", `friends/${player}`);
  toast(t(status === "friends" ? "friends.now" : "friends.asked", { name }));
}

export const add = (someone: Someone) => befriend(someone).catch(report);

/** Withdraws or refuses a request, or ends a friendship. */
export const drop = ({ player }: Someone) => change("DELETE", `friends/${player}`).catch(report);

export async function unfriend(someone: Someone) {
  const title = t("friends.remove.title", { name: someone.name });
  if (await confirm({ title, text: t("friends.remove.text"), action: t("friends.remove"), danger: true })) await drop(someone);
}

export async function block(someone: Someone) {
  const title = t("friends.block.title", { name: someone.name });
  if (await confirm({ title, text: t("friends.block.text"), action: t("friends.block"), danger: true })) await blockNow(someone);
}

export const blockNow = ({ player, name }: Someone) =>
  change("PUT", `blocks/${player}`).then(() => toast(t("friends.block.done", { name })), report);

export const unblock = ({ player }: Someone) => change("DELETE", `blocks/${player}`).catch(report);
