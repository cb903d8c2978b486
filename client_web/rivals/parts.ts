/** What on-demand.tsx fetches. */

export { TableGroup } from "../groups/at-table";
export { RivalriesHere, RivalriesToast } from "./rivalry";
export { ShareFeats, ShareResult } from "./sharing";
