/** What a table shows of rivalries, groups and pictures. No tile waits for their code. */

import type { Snapshot } from "../protocol";
import type { Children } from "../view";
import { whole } from "../app/lazy";
import { useEffect, useState } from "../view";

type Parts = typeof import("./parts");

let parts: Parts | null = null;

/** The table works without them, so a failure waits for the next screen to try again. */
export const fetchParts = () => whole(import("./parts")).then((module) => void (parts = module), () => {});

function onDemand<Props extends object>(pick: (parts: Parts) => (props: Props) => Children) {
  return function OnDemand(props: Props) {
    const [loaded, setLoaded] = useState(parts);
    useEffect(() => void (loaded || fetchParts().then(() => setLoaded(parts))), []);
    if (!loaded) return null;
    const Part = pick(loaded);
    return <Part {...props} />;
  };
}

export const RivalriesHere = onDemand((parts) => parts.RivalriesHere);
export const ShareFeats = onDemand((parts) => parts.ShareFeats);
export const ShareResult = onDemand((parts) => parts.ShareResult);
export const TableGroup = onDemand((parts) => parts.TableGroup);

const RivalriesToast = onDemand((parts) => parts.RivalriesToast);

/** A queue's match has no waiting room, so its rivalries are told as it begins, or as someone drops in. */
export function RivalriesAtTheStart({ snapshot }: { snapshot: Snapshot }) {
  const { you, seats, status, host, match } = snapshot;
  const company = you !== null && seats.some((seat, number) => seat?.player && number !== you);
  return company && status === "playing" && host === null ? <RivalriesToast key={match} snapshot={snapshot} /> : null;
}
