/**
 * Keeps a tournament table's sheet on this phone and on the server. What is written is stored here
 * first, and sent whole until the server has it.
 */

import type { ScorePad } from "../protocol";
import type { Entry } from "./scoring";
import { recall, remember, whenAnotherTabWrites } from "../app/storage";
import { Store } from "../app/store";
import { api } from "../net/api";
import { Refusal, endOfWait } from "../net/refusal";

type Writing = { entries: Entry[]; final: boolean };
export interface Unsent {
  /** The server's sheet that this was written on. */
  base: ScorePad;
  writing: Writing;
  /** What has been sent since, and may have arrived with its answer lost. */
  tried: string[];
}
type Saved = { format: 1; pad: string; known: ScorePad | null; offset: number; unsent: Unsent | null };

const KEY = "table_pads";
const MOST_PADS_KEPT = 8;
const MOST_TRIES_KEPT = 20;
const PATIENCE_MS = 10_000;

function allSaved(): Saved[] {
  const saved = recall(KEY);
  return Array.isArray(saved) ? saved.filter((one) => one?.format === 1) : [];
}

const spelled = ({ entries, final }: Writing) =>
  JSON.stringify([final, entries.map(({ kind, side, points }) => [kind, side, points])]);

export const writingOf = ({ entries, status }: ScorePad): Writing => ({
  entries: [...entries],
  final: status === "reported",
});

/**
 * Why what this phone wrote cannot be sent: another phone wrote something else, or the match that
 * it belongs to takes no more writing. Null if nothing is in the way.
 */
export function obstacleOf({ known, unsent }: Pick<Saved, "known" | "unsent">) {
  if (!known || !unsent) return null;
  const over = known.status === "finished" || known.tournament_status === "finished";
  if (over || known.sheet !== unsent.base.sheet || !known.by_hand) return "closed";
  return known.revision === unsent.base.revision ? null : "conflict";
}

/** What is still to be sent, now that the server is known to have `known`. */
function remaining(unsent: Unsent | null, known: ScorePad): Unsent | null {
  if (!unsent || known.sheet !== unsent.base.sheet) return unsent;
  const theirs = writingOf(known);
  const final = known.status === "finished" ? unsent.writing.final : theirs.final;
  const same = spelled({ ...theirs, final }) === spelled(unsent.writing);
  // While the revision stands still, an earlier try may yet arrive, so an undo must still be sent.
  if (same && (known.revision !== unsent.base.revision || known.status === "finished" || !unsent.tried.length)) return null;
  const ours = [spelled(writingOf(unsent.base)), ...unsent.tried].includes(spelled(theirs));
  return ours && known.revision !== unsent.base.revision ? { ...unsent, base: known, tried: [] } : unsent;
}

const givingUp = (): Promise<never> =>
  new Promise((_, reject) => setTimeout(() => reject(new Refusal({ code: "offline" })), PATIENCE_MS));

export class TableSheet {
  #busy = false;
  store;

  /** @param pad The secret in the pad's link. */
  constructor(private pad: string) {
    this.store = new Store({ ...this.#saved(), failure: null as Refusal | null });
    whenAnotherTabWrites(KEY, () => this.store.set(this.#saved()));
  }

  /** The server's time. */
  now = () => Date.now() + this.store.value.offset;

  write(writing: Writing) {
    const { known, unsent } = this.store.value;
    if (!known) return;
    this.#save({ unsent: { base: known, tried: [], ...unsent, writing } });
    void this.exchange();
  }

  /** Puts this phone's sheet in the place of the other's. */
  insist() {
    const { known, unsent } = this.store.value;
    if (known && unsent) this.#save({ unsent: { ...unsent, base: known, tried: [] } });
    void this.exchange();
  }

  discard() {
    this.#save({ unsent: null });
  }

  /** Sends what is unsent, or else reads the server's sheet. */
  async exchange() {
    if (this.#busy || (endOfWait(this.store.value.failure) ?? 0) > Date.now()) return;
    this.#busy = true;
    try {
      do {
        const known = await Promise.race([this.#ask(), givingUp()]);
        this.#save({ known, offset: known.now - Date.now(), unsent: remaining(this.store.value.unsent, known) });
        this.store.set({ failure: null });
      } while (this.#sendable());
    } catch (failure) {
      if (!(failure instanceof Refusal)) throw failure;
      this.store.set({ failure });
    } finally {
      this.#busy = false;
    }
  }

  #sendable() {
    return obstacleOf(this.store.value) ? null : this.store.value.unsent;
  }

  async #ask(): Promise<ScorePad> {
    const { pad } = this;
    const unsent = this.#sendable();
    if (!unsent) return api("GET /api/pads/{pad}", { pad });
    const { base, writing, tried } = unsent;
    this.#save({ unsent: { ...unsent, tried: [...new Set([...tried, spelled(writing)])].slice(-MOST_TRIES_KEPT) } });
    try {
      const known = await api("PUT /api/pads/{pad}", { pad, body: { sheet: base.sheet ?? "", revision: base.revision, ...writing } });
      const latest = this.store.value.unsent;
      if (latest) this.#save({ known, unsent: { ...latest, base: known, tried: [] } });
      return known;
    } catch (failure) {
      if (!(failure instanceof Refusal && ["stale", "wrong_state"].includes(failure.code))) throw failure;
      const known = await api("GET /api/pads/{pad}", { pad });
      // Refused though nothing has changed: sending it again at once would be refused again.
      if (known.revision === base.revision && !obstacleOf({ known, unsent })) throw failure;
      return known;
    }
  }

  #saved(): Saved {
    return allSaved().find(({ pad }) => pad === this.pad) ?? { format: 1, pad: this.pad, known: null, offset: 0, unsent: null };
  }

  #save(changes: Partial<Saved>) {
    const saved = { ...this.#saved(), ...changes };
    remember(KEY, [saved, ...allSaved().filter(({ pad }) => pad !== this.pad)].slice(0, MOST_PADS_KEPT));
    this.store.set(saved);
  }
}
