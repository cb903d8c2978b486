/** A lisa takes the whole screen for a moment, or until it is tapped. */

import type { Scene } from "./scene";
import { bring } from "../app/lazy";
import { t } from "../i18n/index";
import { Tile } from "../tiles/tile";
import { render, useLayoutEffect } from "../view";
import { sound } from "./sound";

bring({ styles: ["table/styles/lisa.css"] });

const STAMP_LANDS_MS = 450;
const FALLING = ["6-6", "0-0", "5-3", "4-4", "6-1", "0-0", "3-3", "5-2", "6-4", "1-1", "0-0", "5-5"];

type Props = { scene: Scene; word: string };

/** It is drawn outside the table, whose layers would keep it under the result's sheet. */
export function LisaMoment(props: Props) {
  useLayoutEffect(() => {
    const holder = document.body.appendChild(document.createElement("div"));
    holder.addEventListener("click", () => holder.remove());
    render(<Lisa {...props} />, holder);
    sound("slam", STAMP_LANDS_MS);
    return () => {
      render(null, holder);
      holder.remove();
    };
  }, []);
  return null;
}

function Lisa({ scene, word }: Props) {
  const { score, sitters, traits } = scene;
  const winner = score.indexOf(Math.max(...score));
  const names = sitters.filter((_, seat) => traits.sides[seat] === winner).map(({ name }) => name);
  return <div class="lisa" aria-hidden="true">
    {FALLING.map((tile, index) => <span class="lisa-tile" style={{ "--n": index, "--late": (index * 5) % 7 }}><Tile tile={tile} /></span>)}
    <strong class="sign">{t("table.shout", { word })}</strong>
    <p class="lisa-names">{names.map((name) => <bdi>{name}</bdi>)}</p>
    <p class="lisa-score">{[...score].sort((one, other) => other - one).join(" – ")}</p>
  </div>;
}
