/** What the server last said of the player's friends, requests and invitations. */

import type { FriendNews } from "../protocol";
import { Store } from "../app/store";
import { connection, onFrame } from "./connection";

/** `news` is null for a player with nothing in their lists. Each change is a new object. */
export const friends = new Store({ news: null as FriendNews | null });

onFrame((frame) => {
  if (frame.type === "friends") friends.set({ news: frame });
  // What still stands is sent again after a welcome.
  if (frame.type === "welcome") friends.set({ news: null });
});

connection.listen(({ link }) => link === "idle" && friends.set({ news: null }));
