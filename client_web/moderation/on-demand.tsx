/** The parts of other screens that show a report or a sanction. Their code is fetched when there is one. */

import type { Sanction } from "../protocol";
import type { Children } from "../view";
import { whole } from "../app/lazy";
import { useStore } from "../app/store";
import { t } from "../i18n/index";
import { connection } from "../net/connection";
import { toast } from "../ui/toast";
import { useEffect, useState } from "../view";
import { closeReport, reporting, standing } from "./state";

type Parts = typeof import("./parts");

let parts: Parts | null = null;

/** The screen around it works without it, and a new connection tries again. */
function Part({ draw, onFailure }: { draw(parts: Parts): Children; onFailure?(): void }) {
  const { link } = useStore(connection);
  const [, setLoaded] = useState(false);
  useEffect(() => {
    whole(import("./parts")).then((module) => ((parts = module), setLoaded(true)), () => onFailure?.());
  }, [link]);
  return parts && draw(parts);
}

export function SanctionCall({ path }: { path: string }) {
  const { sanctions } = useStore(standing);
  return sanctions.some(({ seen }) => !seen) && <Part draw={(parts) => <parts.SanctionCall path={path} />} />;
}

export const SanctionNote = ({ sanction }: { sanction: Sanction }) =>
  <Part draw={(parts) => <parts.SanctionNote sanction={sanction} />} />;

export const SanctionCard = ({ sanction }: { sanction: Sanction }) =>
  <Part draw={(parts) => <parts.SanctionCard sanction={sanction} />} />;

export function OpenReport() {
  const { subject, sent } = useStore(reporting);
  const failed = () => (closeReport(), toast(t("error.offline")));
  return subject && <Part draw={(parts) => <parts.ReportDialog subject={subject} sent={sent} />} onFailure={failed} />;
}
