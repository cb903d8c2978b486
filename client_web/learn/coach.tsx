/** Tips at a learner's table. Each is given once, when what it explains first happens. */

import type { Snapshot } from "../protocol";
import { bring } from "../app/lazy";
import { t } from "../i18n/index";
import { Icon } from "../ui/icon";
import { useKept } from "../ui/kept";
import { useEffect, useState } from "../view";

bring({ styles: ["learn/learn.css"], strings: ["learn"] });

/** The tips that fit this moment, the most pressing first. */
function fitting({ legal, ends, moves, you, last_hand, status }: Snapshot) {
  const tiles = legal.filter((move) => move.includes("-")).map((move) => move.split(" ")[0]);
  const mine = legal.length > 0;
  const moments = {
    pass: legal.includes("pass"),
    cede: legal.includes("cede"),
    open: mine && ends === null,
    match: tiles.length > 0 && ends !== null,
    ends: new Set(tiles).size < tiles.length && ends?.[0] !== ends?.[1],
    partner: tiles.length > 0,
    passed: tiles.length > 0 && moves.some(({ seat, move }) => move === "pass" && seat !== you),
    heavy: tiles.length > 1,
    bruk: last_hand?.count.bruk,
    out: last_hand?.ending === "out",
    duel: last_hand?.count.contest?.by === "duel",
    team: last_hand?.count.contest?.by === "team",
    lightest: last_hand?.count.contest?.by === "lightest",
  };
  return status === "playing" ? Object.entries(moments).flatMap(([name, now]) => (now ? [name] : [])) : [];
}

export function Coach({ snapshot }: { snapshot: Snapshot }) {
  const [given, setGiven] = useKept(`tips.${snapshot.table}`, [] as string[]);
  const [tip, setTip] = useState<{ name: string; ends: Snapshot["ends"] } | null>(null);
  const { ply, turn, you, ends } = snapshot;
  useEffect(() => {
    const name = fitting(snapshot).find((other) => !given.includes(other));
    if (name) {
      setGiven([...given, name]);
      setTip({ name, ends });
    } else if (tip?.name !== "pass" || turn === you) {
      // A forced pass is over too soon to read about, so its tip stays until the next turn.
      setTip(null);
    }
  }, [ply, turn]);
  return <div role="status" class="coach-slot">
    {tip &&
      <aside class="paper stage-note coach" key={tip.name}>
        <Icon name="bulb" />
        <p>{t(`coach.${tip.name}`, { left: tip.ends?.[0], right: tip.ends?.[1] })}</p>
        <button class="button icon quiet" aria-label={t("coach.dismiss")} onClick={() => setTip(null)}>
          <Icon name="check" />
        </button>
      </aside>}
  </div>;
}
