/**
 * A recovery code on its way to the player. The code is only ever in memory. That one is owed is
 * remembered from before it is asked for, so a reload at any moment ends in an offer of another.
 */

import { recall, remember, whenAnotherTabWrites } from "../app/storage";
import { whole } from "../app/lazy";
import { Store, useStore } from "../app/store";
import { connection } from "../net/connection";
import { useEffect, useState } from "../view";

const OWED = "recoveryCodeOwed";

export const recovery = new Store({
  owed: recall(OWED) === true,
  fresh: null as { player: string; code: string } | null,
});

whenAnotherTabWrites(OWED, () => recovery.set({ owed: recall(OWED) === true }));

export const rememberOwed = (owed: boolean) => remember(OWED, owed || null);

/** Fetches the card only for an account that is due a code, and keeps it from covering a table. */
export function RecoveryCall({ path }: { path: string }) {
  const { me } = useStore(connection);
  const { owed, fresh } = useStore(recovery);
  const [parts, setParts] = useState<typeof import("./recovery") | null>(null);
  const code = fresh && fresh.player === me?.player ? fresh.code : null;
  const due = Boolean(me?.account && (owed || code)) && !path.startsWith("/t/");
  useEffect(() => {
    // Every screen works without it, and the next one tries again.
    if (due) whole(import("./recovery")).then(setParts, () => {});
  }, [due, path]);
  if (!me || !due || !parts) return null;
  return code ? <parts.FreshCode key={code} name={me.name} code={code} /> : <parts.MissedCode />;
}
