/** The row that opens a report, for a list of entries. */

import type { Subject } from "./state";
import { bring } from "../app/lazy";
import { t } from "../i18n/index";
import { Action } from "../ui/action";
import { openReport } from "./state";

bring({ strings: ["friends"] });

export function ReportEntry({ subject, onChosen }: { subject: Subject; onChosen?(): void }) {
  const open = () => {
    onChosen?.();
    openReport(subject);
  };
  return <Action icon="flag" label={t(`report.open.${subject.kind}`)} perilous onClick={open} />;
}
