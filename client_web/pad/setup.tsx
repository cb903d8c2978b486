/** The stand-alone pad's names, rules and time limit. */

import type { Catalogue } from "../protocol";
import type { Draft } from "../rules/options";
import type { Game } from "./game";
import { t } from "../i18n/index";
import { Refusal } from "../net/refusal";
import { RulesEditor } from "../rules/editor";
import { departures, highestGoal, optionsOf } from "../rules/options";
import { catalogue } from "../rules/traits";
import { Choice } from "../ui/choice";
import { Dialog, confirm } from "../ui/dialog";
import { Field, Form } from "../ui/form";
import { useState } from "../view";
import { NEW_MATCH, save, usualNames, withDefaults } from "./game";
import { sideCount } from "./scoring";

const LIMITS_IN_MINUTES = [20, 30, 40, 60];
const LONGEST_NAME = 40;
const CLEARED = { ...NEW_MATCH, wins: [], previous: undefined };

/** No server checks these rules, so their numbers are checked here against the catalogue. */
function checkNumbers(catalogue: Catalogue, rules: Draft) {
  for (const { name, kind, least, most } of optionsOf(catalogue, rules.mode)) {
    const value = rules[name];
    if (kind === "switch" || kind === "choice" || value === null) continue;
    const limit = name === "goal" ? highestGoal(catalogue, rules) : (most ?? Infinity);
    if (typeof value !== "number" || value < (least ?? 0) || value > limit) {
      throw new Refusal({ code: "bad_rules", details: { reason: "bad_value", option: name } });
    }
  }
}

export function Setup({ game, onClose }: { game: Game; onClose(): void }) {
  const [names, setNames] = useState(game.names);
  const [draft, setDraft] = useState<Draft | null>(null);
  const [limitMs, setLimitMs] = useState(game.limitMs);
  const rules = draft ? withDefaults(catalogue, draft) : game.rules;
  const seatsKnown = Number.isInteger(sideCount(rules)) && sideCount(rules) <= 6;

  const mayClear = (text: string) =>
    confirm({ title: t("pad.clear.title"), text, action: t("pad.clear.action"), danger: true });
  const written = game.entries.length > 0 || game.wins.some(Boolean);

  async function apply() {
    checkNumbers(catalogue, rules);
    const otherGame = rules.mode !== game.rules.mode || sideCount(rules) !== sideCount(game.rules);
    if (otherGame && written && !(await mayClear(t("pad.clear.other_game")))) return;
    const clock = limitMs === null ? { startedAt: null, stoppedAt: null, called: false } : {};
    save({ ...game, names, rules, limitMs, ...clock, ...(otherGame ? CLEARED : {}) });
    onClose();
  }
  async function startAfresh() {
    if (!(await mayClear(t("pad.clear.text")))) return;
    save({ ...game, ...CLEARED });
    onClose();
  }
  const limits = [
    { value: null, label: t("pad.no_limit") },
    ...LIMITS_IN_MINUTES.map((count) => ({ value: count * 60_000, label: t("pad.minutes", { count }) })),
  ];
  return <Dialog title={t("pad.setup")} onClose={onClose}>
    <Form action={t("save")} docked onSubmit={apply}>
      <div class="pad-names">
        {usualNames(seatsKnown ? rules : game.rules).map(
          (usual, side, all) => <Field
            label={usual}
            placeholder={t("pad.name")}
            maxLength={LONGEST_NAME}
            autocomplete="off"
            value={names[side] ?? ""}
            onChange={(name) => setNames(all.map((_, other) => (other === side ? name : (names[other] ?? ""))))}
          />,
        )}
      </div>
      <RulesEditor catalogue={catalogue} rules={draft ?? departures(catalogue, game.rules)} onChange={setDraft} />
      <Choice label={t("pad.limit")} titled look="pills" value={limitMs} options={limits} onChange={setLimitMs} />
      {written && <button type="button" class="button quiet" onClick={startAfresh}>{t("pad.clear")}</button>}
    </Form>
  </Dialog>;
}
