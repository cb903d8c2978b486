/** On the home screen, the link to friends shows who is online and any requests, in no more room. */

import type { FriendNews } from "../protocol";
import type { Children } from "../view";
import { t } from "../i18n/index";
import { Avatar } from "../ui/avatar";
import { Icon } from "../ui/icon";
import { useFriendList } from "./lists";

const MOST_FACES = 3;

/** The children are shown when there is nothing to say. */
export function FriendsOn({ news: { has_friends, requests }, children }: { news: FriendNews; children?: Children }) {
  const online = useFriendList(has_friends).data?.friends.filter((friend) => friend.online) ?? [];
  const count = online.length;
  if (!count && !requests) return children;
  const faces = online.slice(0, MOST_FACES);
  const spoken = [
    count && t("friends.home", { count, name: online[0].name }),
    requests && t("friends.requests.count", { count: requests }),
  ];
  return <>
    <span class="friends-on" aria-hidden="true">
      {count ? faces.map(({ name }) => <Avatar name={name} />) : <Icon name="pair" />}
      {requests > 0 && <b>{requests}</b>}
    </span>
    <span class={count ? "friends-on-count" : ""}>{count ? t("friends.home.short", { count }) : t("friends.title")}</span>
    <span class="sr-only">{spoken.filter(Boolean).join(". ")}</span>
  </>;
}
