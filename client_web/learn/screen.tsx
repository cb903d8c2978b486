/** `/learn` and `/learn/:topic`: how to play, a glossary and tips. */

import type { IconName } from "../ui/icon";
import type { Lesson } from "./lessons";
import { hasOwn } from "../app/builtins";
import { bring } from "../app/lazy";
import { hasString, locale, t } from "../i18n/index";
import { playBots } from "../lobby/entering";
import { catalogue, gameOf, inPairs } from "../rules/traits";
import { Tile } from "../tiles/tile";
import { Icon } from "../ui/icon";
import { Notice } from "../ui/notice";
import { Page } from "../ui/page";
import { learnAtTable } from "./guided";
import { LESSONS, SHARED_LESSONS } from "./lessons";

bring({ styles: ["learn/learn.css"], strings: ["learn"] });

const MODES = catalogue.modes.map(({ mode }) => mode);

const isMode = (topic: string) => MODES.includes(topic);
const titleOf = (topic: string) => t(isMode(topic) ? `mode.${topic}` : `learn.${topic}`);
const halvesOf = (tile: string) => tile.split("-").map(Number);

const lessonsOf = (topic: string) =>
  hasOwn(LESSONS, topic) ? LESSONS[topic] : SHARED_LESSONS.filter(({ name }) => hasString(`learn.${topic}.${name}`));

export function LearnScreen({ topic }: { topic?: string }) {
  if (topic === undefined) return <Contents />;
  if (topic === "glossary") return <Glossary />;
  if (!lessonsOf(topic).length) return <Notice title={t("missing.title")} text={t("error.not_found")} />;
  const guided = !isMode(topic) || inPairs({ mode: topic });
  const play = () => (guided ? learnAtTable(isMode(topic) ? topic : undefined) : playBots({ mode: topic }, "simple"));
  return <Page title={titleOf(topic)}>
    {lessonsOf(topic).map(
      (lesson) => <section class="paper lesson" translate>
        <h2>{t(`learn.${topic}.${lesson.name}`)}</h2>
        <p>{t(`learn.${topic}.${lesson.name}.text`)}</p>
        <Picture lesson={lesson} />
      </section>,
    )}
    <button class="button primary big" onClick={play}>{t("learn.try")}</button>
    {isMode(topic) && gameOf({ mode: topic }).has_puzzles && <a class="button" href={`/puzzles?mode=${topic}`}>{t("learn.puzzles")}</a>}
  </Page>;
}

function Contents() {
  const icons: Record<string, IconName> = { basics: "tile", tips: "bulb", glossary: "book" };
  const entry = (topic: string) => <a class="entry" href={`/learn/${topic}`}>
    {isMode(topic) ? <Tile tile={gameOf({ mode: topic }).emblem} lying /> : <Icon name={icons[topic]} />}
    <span class="entry-text"><b>{titleOf(topic)}</b><small class="muted">{t(`learn.${topic}.about`)}</small></span>
    <Icon name="next" />
  </a>;
  return <Page title={t("learn.title")} class="lessons">
    <button class="button primary big" onClick={() => learnAtTable()}>{t("learn.guided")}</button>
    <div class="entries">{Object.keys(icons).map(entry)}</div>
    <div class="entries">{MODES.map(entry)}</div>
  </Page>;
}

function Glossary() {
  const keys = Object.keys(locale.value.strings).filter((key) => /^term\.\w+$/.test(key));
  const terms = keys.map((key) => [t(key), t(`${key}.text`)]);
  terms.sort(([one], [other]) => one.localeCompare(other));
  return <Page title={t("learn.glossary")}>
    <dl class="paper lesson glossary" translate>
      {terms.map(([term, text]) => <div><dt class="display">{term}</dt><dd>{text}</dd></div>)}
    </dl>
  </Page>;
}

function Picture({ lesson: { line, last, hands } }: { lesson: Lesson }) {
  const laid = (tile: string, extra?: string) => (
    <Tile tile={tile} lying={new Set(halvesOf(tile)).size > 1} class={extra} />
  );
  if (line) {
    const label = t("learn.picture.line", { tiles: line }) + (last ? ` ${t("learn.picture.last", { tile: last })}` : "");
    return <div class="felt lesson-picture" role="img" aria-label={label}>
      {line.split(" ").map((tile) => laid(tile))}{last && laid(last, "lesson-last")}
    </div>;
  }
  if (!hands) return null;
  const held = (hand: string) => {
    const tiles = hand.split(" ");
    const pips = tiles.flatMap(halvesOf).reduce((sum, half) => sum + half);
    return <span class="lesson-hand">
      <span>{tiles.map((tile) => <Tile tile={tile} />)}</span>
      {tiles.length < 3 && <b class="display">{pips}</b>}
    </span>;
  };
  return <div class="felt lesson-picture" role="img" aria-label={t("learn.picture.hands", { tiles: hands.join("; ") })}>
    {hands.map(held)}
  </div>;
}
