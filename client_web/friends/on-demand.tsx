/** The parts of other screens that show friends. Only a player who has any fetches their code. */

import type { FriendNews } from "../protocol";
import type { Children } from "../view";
import { whole } from "../app/lazy";
import { useStore } from "../app/store";
import { friends } from "../net/friends";
import { useEffect, useState } from "../view";

type Parts = typeof import("./parts");

let parts: Parts | null = null;

/** The component's children stand in for it until it has arrived. */
function onDemand<Props>(pick: (parts: Parts) => (props: Props & { news: FriendNews }) => Children) {
  return function OnDemand(props: Omit<Props, "news"> & { children?: Children }) {
    const { news } = useStore(friends);
    const [, setLoaded] = useState(false);
    useEffect(() => {
      // The screen around it works without it, and the next news tries again.
      if (news) whole(import("./parts")).then((module) => ((parts = module), setLoaded(true)), () => {});
    }, [news]);
    if (!news || !parts) return props.children;
    const Part = pick(parts);
    return <Part {...(props as Props)} news={news} />;
  };
}

export const InvitationCalls = onDemand((parts) => parts.InvitationCalls);
export const InviteFriends = onDemand((parts) => parts.InviteFriends);
