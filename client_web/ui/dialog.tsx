/** Modal dialogs: a sheet from the bottom on a phone, a card on a wide screen. */

import type { Children } from "../view";
import { address } from "../app/router";
import { Store, useStore } from "../app/store";
import { t } from "../i18n/index";
import { useLayoutEffect, useRef } from "../view";
import { Icon } from "./icon";
import { Scrolling } from "./scrolling";
import { Toasts } from "./toast";

/** Without popovers, only what is inside a modal dialog can be drawn over it. */
const HOLDS_TOASTS = !("togglePopover" in HTMLElement.prototype);

type DialogProps = { title: string; onClose(): void; class?: string; children: Children };

/** Open for as long as it is drawn. */
export function Dialog({ title, onClose, class: extra = "", children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  const cancel = (event: Event) => {
    if (event.target !== dialog.current) return;
    event.preventDefault();
    onClose();
  };
  // A press that begins or ends on the sheet, as when selecting text, also clicks the backdrop.
  const outside = useRef(false);
  const pressed = ({ type, target }: Event) => {
    outside.current = target === dialog.current && (type === "pointerdown" || outside.current);
  };
  const clicked = (event: Event) => {
    if (outside.current) cancel(event);
    outside.current = false;
  };
  // Preact binds `onCancel` to "cancel" only in a browser whose elements have an `oncancel` property.
  return (
    <dialog
      class={`dialog ${extra}`}
      aria-label={title}
      ref={dialog}
      {...{ oncancel: cancel }}
      onPointerDown={pressed}
      onPointerUp={pressed}
      onClick={clicked}
    >
      <div class="dialog-sheet">
        <header class="dialog-head">
          <h2>{title}</h2>
          <button type="button" class="button icon quiet" aria-label={t("close")} onClick={onClose}>
            <Icon name="close" />
          </button>
        </header>
        <Scrolling class="dialog-body">{children}</Scrolling>
      </div>
      {HOLDS_TOASTS && <Toasts />}
    </dialog>
  );
}

type Question = { title: string; text?: string; action: string; otherwise?: string; danger?: boolean };
type Answer = "action" | "otherwise" | null;

const asking = new Store({
  open: null as (Question & { resolve(answer: Answer): void }) | null,
});

/** @returns Whether the player chose `action`. */
export const confirm = async (question: Question): Promise<boolean> => (await choose(question)) === "action";

/**
 * With `otherwise`, that choice stands where Cancel would.
 * @returns Null if the player closed it.
 */
export function choose(question: Question): Promise<Answer> {
  asking.value.open?.resolve(null);
  return new Promise((resolve) => asking.set({ open: { ...question, resolve } }));
}

/** Closes the open question as if it had been cancelled, when its answer no longer matters. */
export function withdrawQuestion() {
  const { open } = asking.value;
  asking.set({ open: null });
  open?.resolve(null);
}

/**
 * For taking up an offer, which may first ask what to give up. The question is withdrawn if `offer`
 * changes or its component goes, so that a yes is never for an offer that has ended.
 */
export function useWhileOffered(offer: unknown) {
  const taking = useRef(false);
  useLayoutEffect(() => () => void (taking.current && withdrawQuestion()), [offer]);
  return (attempt: Promise<unknown>) => {
    taking.current = true;
    return attempt.finally(() => (taking.current = false));
  };
}

// A question belongs to the screen that asked it.
address.listen(withdrawQuestion);

export function Confirmation() {
  const { open } = useStore(asking);
  if (!open) return null;
  const answer = (chosen: Answer) => () => {
    asking.set({ open: null });
    open.resolve(chosen);
  };
  return (
    <Dialog title={open.title} onClose={answer(null)}>
      {open.text && <p>{open.text}</p>}
      <div class="dialog-actions">
        <button class="button" onClick={answer(open.otherwise ? "otherwise" : null)}>
          {open.otherwise ?? t("cancel")}
        </button>
        <button class={`button ${open.danger ? "danger" : "primary"}`} onClick={answer("action")}>
          {open.action}
        </button>
      </div>
    </Dialog>
  );
}
