/** What push/on-demand.tsx fetches. */

export { Offer } from "./offer";
