/** How well someone has chosen in their latest matches, and what to work on. */

import type { Weakness } from "../protocol";
import { bring } from "../app/lazy";
import { languageTag, t } from "../i18n/index";
import { useApi } from "../net/use-api";
import { Icon } from "../ui/icon";
import { Trend } from "./rating";

bring({ strings: ["accuracy"] });

const GRID_STEP = 10;

const percent = (share: number) => share.toLocaleString(languageTag(), { style: "percent" });

/** Shows nothing until a match has been graded, which on some servers is never. */
export function Accuracy({ player, mode, mine }: { player: string; mode: string; mine: boolean }) {
  const skill = useApi("GET /api/players/{player}/skill/{mode}", { player, mode }, { signed: mine }).data;
  if (!skill || skill.accuracy === null) return null;
  const { accuracy, choices, points, work_on: weaknesses } = skill;
  const steps = points.map(({ at, accuracy }) => ({ at, value: 100 * accuracy }));
  const ends = { from: percent(points[0].accuracy), to: percent(points[points.length - 1].accuracy) };
  return <section class="panel stack accuracy" aria-label={t("accuracy.title")}>
    <p class="rating">
      <span>{t("accuracy.title")}</span>
      <b class="sign">{percent(accuracy)}</b>
      <span>{t("accuracy.matches", { count: points.length })} · {t("accuracy.choices", { count: choices })}</span>
    </p>
    {steps.length > 1 && <Trend steps={steps} gridStep={GRID_STEP} most={100} label={t("accuracy.chart", ends)} />}
    <small class="muted centred">{t("accuracy.note")}</small>
    {mine && weaknesses.length > 0 && <>
      <h3>{t("accuracy.work_on")}</h3>
      <div class="entries">{weaknesses.map((weakness) => <Advice weakness={weakness} />)}</div>
    </>}
  </section>;
}

function Advice({ weakness: { kind, times, example } }: { weakness: Weakness }) {
  return <a class="entry" href={`/m/${example.match}?retry=${example.hand}.${example.move}`}>
    <span class="entry-text">
      <span>{t(`accuracy.advice.${kind}`)}</span>
      <small class="muted">{t("accuracy.times", { count: times })}</small>
    </span>
    <Icon name="next" />
  </a>;
}
