/** The small mark that says whether the deals checked out, and the details behind it. */

import type { Finding } from "./check";
import type { Checked } from "./witness";
import { lastOf } from "../../app/builtins";
import { t } from "../../i18n/index";
import { Dialog } from "../../ui/dialog";
import { Icon } from "../../ui/icon";
import { useState } from "../../view";

const HARMLESS: Partial<Record<Finding, "verified" | "partial" | "none">> = { verified: "verified", partial: "partial", no_proof: "none" };
const ICONS = {
  verified: "verified",
  partial: "shield",
  none: "shield",
  waiting: "shield",
  failed: "warning",
} as const;

const stateOf = (finding: Finding) => HARMLESS[finding] ?? "failed";

/** It shows the latest hand, unless any hand failed: that stays in view for the whole match. */
export function DealMark({ checked }: { checked: readonly Checked[] }) {
  const [open, setOpen] = useState(false);
  const states = checked.map(({ finding }) => stateOf(finding));
  const state = states.includes("failed") ? "failed" : (lastOf(states) ?? "waiting");
  const label = t(`deal.${state}`);
  return <>
    <button
      class={`deal-mark ${state}`}
      aria-label={label}
      title={label}
      onClick={() => setOpen(true)}
    >
      <Icon name={ICONS[state]} />
    </button>
    {
      open &&
      <Dialog title={label} onClose={() => setOpen(false)}>
        <p>{t("deal.method")}</p>
        {checked.map((hand) => <Working {...hand} />)}
        <p class="muted">{t("deal.limits")}</p>
      </Dialog>
    }
  </>;
}

function Working({ hand, finding, proof }: Checked) {
  const state = stateOf(finding);
  return <details class={`deal-working ${state}`}>
    <summary>
      <Icon name={ICONS[state]} />
      <span>
        <b>{t("table.hand_number", { number: hand + 1 })}:</b>
        {` ${t(`deal.finding.${finding}`)}`}
      </span>
    </summary>
    {
      proof &&
      <dl>
        <dt>{t("deal.commitment")}</dt>
        <dd>{proof.commitment}</dd>
        <dt>{t("deal.seed")}</dt>
        <dd>{proof.seed}</dd>
        <dt>{t("deal.contributions")}</dt>
        {proof.contributions.map((entry) => <dd>{entry || "–"}</dd>)}
      </dl>
    }
  </details>;
}
