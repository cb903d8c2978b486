/** Reading and acting through the moderators' routes, and what the page's parts share. */

import type { Answer, Inputs } from "../../net/api";
import type { ReadRoute } from "../../net/use-api";
import type { ModeratorAction, Offence } from "../../protocol";
import { bring } from "../../app/lazy";
import { address } from "../../app/router";
import { Store, useStore } from "../../app/store";
import { requestOf, signedApi } from "../../net/api";
import { Refusal, explain } from "../../net/refusal";
import { useApi } from "../../net/use-api";
import { useKept } from "../../ui/kept";
import { toast } from "../../ui/toast";
import { useEffect, useRef } from "../../view";

/** Whom a sanction is being written for. `reports` are closed with it. */
export interface Target {
  about: "player" | "club" | "tournament";
  id: string;
  name: string;
  reason?: Offence;
  reports?: string[];
}

bring({ styles: ["players/players.css", "moderation/page/page.css"], strings: ["account", "moderation", "talk"] });

const REFRESH_MS = 10_000;

export const work = new Store({
  /** Goes up after each act, so that whatever is on screen is read again. */
  revision: 0,
  /** What the last act logged, for as long as it is offered to be undone. */
  done: [] as readonly ModeratorAction[],
  target: null as Target | null,
});

address.listen(() => work.set({ done: [], target: null }));

export const refresh = () => work.set({ revision: work.value.revision + 1 });

/** Whether the sanction gives the player's rivals their points back, which no undo takes away. */
export const refunds = ({ kind, reason }: Pick<ModeratorAction, "kind" | "reason">) =>
  kind === "bar" || (kind === "ban" && reason === "cheating");

export const isDenial = (failure: Refusal | null) => failure?.code === "not_allowed" || failure?.code === "bad_token";

/** Follows a route as the moderator, and reads it again after each act. */
export function useRoute<R extends ReadRoute>(route: R, inputs: Inputs<R> | null, everyMs = REFRESH_MS) {
  return useApi(route, inputs, { signed: true, everyMs, again: useStore(work).revision });
}

type PagedRoute = { [R in ReadRoute]: Answer<R> extends { pages: number } ? R : never }[ReadRoute];

/** One page of a list. If the list shrinks until the page is past its end, it turns back. */
export function usePages<R extends PagedRoute>(route: R, inputs: Inputs<R>) {
  const [page, setPage] = useKept(`moderation.${requestOf(route, inputs).url}`, 1);
  const answer = useRoute(route, { ...inputs, page });
  const { data } = answer;
  const pages = data ? Math.max(data.pages, 1) : page;
  useEffect(() => void (page > pages && setPage(pages)), [page, pages]);
  return { answer, data, pager: { page, pages, onChange: setPage } };
}

/** The items in the order in which they first came, so that a new one moves no button. */
export function useSteadyOrder<T>(items: readonly T[], keyOf: (item: T) => string) {
  const order = useRef<string[]>([]);
  const keys = items.map(keyOf);
  order.current = [...new Set([...order.current.filter((key) => keys.includes(key)), ...keys])];
  return order.current.map((key) => items[keys.indexOf(key)]);
}

const underWay = new Set<string>();

/**
 * Makes a request for each id in turn, shows what went wrong, and has the screen read again.
 * @returns The answers of those that succeeded.
 */
export async function actOnEach<T>(ids: string[], act: (id: string) => Promise<T>) {
  const mine = ids.filter((id) => !underWay.has(id));
  for (const id of mine) underWay.add(id);
  const answers = [];
  for (const id of mine) {
    try {
      answers.push(await act(id));
    } catch (failure) {
      const overtaken = failure instanceof Refusal && failure.details.reason === "already_closed";
      toast(explain(failure));
      if (!overtaken) break;
    }
  }
  for (const id of mine) underWay.delete(id);
  refresh();
  return answers;
}

export async function undo(actions: readonly { action: string }[]) {
  const ids = actions.map(({ action }) => action);
  const undone = await actOnEach(ids, (action) => signedApi("POST /api/moderation/actions/{action}/undo", { action }));
  if (undone.length) work.set({ done: undone });
}
