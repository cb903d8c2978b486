/** Help for someone playing alone against bots: a hint, and the button for the counter of unseen tiles. */

import type { Hint, Snapshot } from "../protocol";
import { t } from "../i18n/index";
import { request } from "../net/connection";
import { explain } from "../net/refusal";
import { Icon } from "../ui/icon";
import { toast } from "../ui/toast";
import { useState } from "../view";
import { whyNot } from "./playing";

export function useHint(snapshot: Snapshot) {
  const [answer, setAnswer] = useState<Hint | null>(null);
  const [thinking, setThinking] = useState(false);
  async function ask() {
    if (!snapshot.legal.length) return toast(whyNot(snapshot));
    if (thinking) return;
    setThinking(true);
    await request({ type: "table.hint", table: snapshot.table }, "hint").then(
      setAnswer,
      (failure) => toast(explain(failure)),
    );
    setThinking(false);
  }
  const current = answer?.ply === snapshot.ply && snapshot.legal.includes(answer.move);
  return { move: current ? answer.move : null, thinking, ask };
}

type PracticeButtonsProps = { hint: ReturnType<typeof useHint>; counting: boolean; onCount(): void };

export function PracticeButtons({ hint, counting, onCount }: PracticeButtonsProps) {
  return <>
    <button
      class="button icon practice-counter"
      aria-label={t("table.counter")}
      title={t("table.counter")}
      aria-pressed={counting}
      onClick={onCount}
    >
      <Icon name="percent" />
    </button>
    <button
      class="button icon practice-hint"
      aria-label={t("table.hint")}
      title={t("table.hint")}
      aria-busy={hint.thinking}
      onClick={hint.ask}
    >
      <Icon name="bulb" />
    </button>
  </>;
}
