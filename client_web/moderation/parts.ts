/** What on-demand.tsx fetches. */

export { SanctionCall, SanctionCard, SanctionNote } from "./notices";
export { ReportDialog } from "./report";
