/** What on-demand.tsx fetches. */

export { InvitationCalls } from "./calls";
export { FriendsOn } from "./friends-on";
export { InviteFriends } from "./invite";
