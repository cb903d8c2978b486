/** `/new`: the host's form. */

import type { Catalogue } from "../protocol";
import type { Setup } from "../rules/editor";
import { useGuestName } from "../account/name";
import { recall, remember } from "../app/storage";
import { t } from "../i18n/index";
import { openTable, placeToGiveUp } from "../lobby/entering";
import { useApi } from "../net/use-api";
import { ClockChoice, RulesEditor, clockFields } from "../rules/editor";
import { restoreRules } from "../rules/remembered";
import { Form, Switch } from "../ui/form";
import { keep, useKept } from "../ui/kept";
import { Awaiting, Page } from "../ui/page";
import { useState } from "../view";

export function CreateScreen() {
  const answer = useApi("GET /api/rules", {});
  return <Page title={t("create.title")}>
    {answer.data ? <HostForm catalogue={answer.data} /> : <Awaiting answer={answer} />}
  </Page>;
}

function lastSetup(catalogue: Catalogue): Setup {
  const { rules, turnMs } = Object(recall("hosted"));
  const valid = turnMs === null || typeof turnMs === "number";
  return { rules: restoreRules(catalogue, rules), turnMs: valid ? turnMs : "default" };
}

function HostForm({ catalogue }: { catalogue: Catalogue }) {
  const [last] = useState(() => lastSetup(catalogue));
  const [rules, setRules] = useKept("new.rules", last.rules);
  const [turnMs, setTurnMs] = useKept("new.clock", last.turnMs);
  const [listed, setListed] = useKept("new.public", false);
  const name = useGuestName();

  async function create() {
    const place = await placeToGiveUp();
    if (!place) return;
    await name.apply();
    await openTable({ rules, public: listed, ...clockFields({ rules, turnMs }) }, place);
    remember("hosted", { rules, turnMs });
    for (const key of ["new.rules", "new.clock", "new.public"]) keep(key, undefined);
  }
  return <Form action={t("create.action")} docked beside={name.field} onSubmit={create}>
    <RulesEditor catalogue={catalogue} rules={rules} onChange={setRules} />
    <ClockChoice usual="default" value={turnMs} onChange={setTurnMs} />
    <div class="panel">
      <Switch label={t("room.public")} hint={t("room.public.hint")} value={listed} onChange={setListed} />
    </div>
  </Form>;
}
