/** What the desk's dialogs share: a row that acts, and a form that acts. */

import type { IconName } from "../../ui/icon";
import type { Children } from "../../view";
import { t } from "../../i18n/index";
import { report } from "../../lobby/entering";
import { Action } from "../../ui/action";
import { Dialog, confirm } from "../../ui/dialog";
import { Form } from "../../ui/form";

type ActProps = { icon: IconName; label: string; warning?: string; run(): Promise<unknown>; onDone?(): void };

/** A row that acts when pressed, and shows a refusal. With a `warning`, it asks first. */
export function Act({ icon, label, warning, run, onDone }: ActProps) {
  async function press() {
    if (warning && !(await confirm({ title: label, text: warning, action: t("desk.go_ahead"), danger: true }))) return;
    await run();
    onDone?.();
  }
  return <Action icon={icon} label={label} perilous={Boolean(warning)} onClick={() => press().catch(report)} />;
}

type ActDialogProps = { title: string; action: string; run(): Promise<unknown>; onClose(): void; children: Children };

/** A dialog whose form acts, and which then closes. */
export function ActDialog({ title, action, run, onClose, children }: ActDialogProps) {
  return <Dialog title={title} onClose={onClose}>
    <Form action={action} onSubmit={() => run().then(onClose)}>{children}</Form>
  </Dialog>;
}
