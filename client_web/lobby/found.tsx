/** A Clasificatoria table has been found, and waits a few seconds for the player to accept it. */

import type { TableFound } from "../protocol";
import { title } from "../app/title";
import { t } from "../i18n/index";
import { send } from "../net/connection";
import { leaveQueue } from "../net/lobby";
import { buzz } from "../ui/buzz";
import { Call } from "../ui/call";
import { useEffect, useRef } from "../view";

export function FoundCall({ found: { offer, until, accepted, answered, unrated } }: { found: TableFound }) {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (answered) return;
    // A modal dialog would keep the player from answering.
    for (const dialog of document.querySelectorAll("dialog[open]")) dialog.dispatchEvent(new Event("cancel"));
    requestAnimationFrame(() => button.current?.focus());
    import("../table/sound").then(({ sound }) => sound("bonus"), () => {});
    buzz([90, 60, 90]);
    title.set({ alert: t("found.text") });
    return () => title.set({ alert: "" });
  }, [answered]);
  if (answered) return <Call text={t("found.waiting", { count: accepted })} until={until} />;
  return <Call text={t(unrated ? "found.unrated" : "found.text")} until={until}>
    <button class="button quiet" onClick={leaveQueue}>{t("not_now")}</button>
    <button class="button primary" ref={button} onClick={() => send({ type: "queue.accept", offer })}>{t("found.accept")}</button>
  </Call>;
}
