/** What on-demand.tsx fetches. */

export { InvitationCalls } from "./calls";
export { InviteFriends } from "./invite";
