/** Reading and acting through the moderators' routes, and what the page's parts share. */

import type { ModeratorAction, Offence } from "../../protocol";
import { bring } from "../../app/lazy";
import { address } from "../../app/router";
import { Store, useStore } from "../../app/store";
import { api, useApi } from "../../net/api";
import { Refusal, explain } from "../../net/refusal";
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
const PASSING = ["offline", "unavailable", "rate_limited"];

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

/** Follows a route under `/api/moderation/`. `data` outlasts a refresh that could not be made. */
export function useRoute<T>(route: string | null, everyMs: number = REFRESH_MS) {
  const { revision } = useStore(work);
  const answer = useApi(route && `/api/moderation/${route}`, { signed: true, everyMs });
  const known = useRef({ route, revision, data: null as T | null });
  const passing = PASSING.includes(answer.failure?.code ?? "") && known.current.route === route;
  const data = (answer.data as T | null) ?? (passing ? known.current.data : null);
  const outdated = known.current.revision !== revision;
  known.current = { route, revision, data };
  useEffect(() => void (outdated && answer.reload()), [revision]);
  return { ...answer, data };
}

/** One page of a list. If the list shrinks until the page is past its end, it turns back. */
export function usePages<T extends { pages: number }>(route: string) {
  const [page, setPage] = useKept(`moderation.${route}`, 1);
  const answer = useRoute(`${route}${route.includes("?") ? "&" : "?"}page=${page}`);
  const data = answer.data as T | null;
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

export const post = (route: string, body?: unknown) =>
  api(`/api/moderation/${route}`, { method: "POST", body, signed: true });

const underWay = new Set<string>();

/**
 * Posts to each route in turn, shows what went wrong, and has the screen read again.
 * @returns The answers of those that succeeded.
 */
export async function postEach(routes: string[]): Promise<any[]> {
  const mine = routes.filter((route) => !underWay.has(route));
  for (const route of mine) underWay.add(route);
  const answers = [];
  for (const route of mine) {
    try {
      answers.push(await post(route));
    } catch (failure) {
      const overtaken = failure instanceof Refusal && failure.details.reason === "already_closed";
      toast(explain(failure));
      if (!overtaken) break;
    }
  }
  for (const route of mine) underWay.delete(route);
  refresh();
  return answers;
}

export async function undo(actions: readonly { action: string }[]) {
  const undone = await postEach(actions.map(({ action }) => `actions/${action}/undo`));
  if (undone.length) work.set({ done: undone });
}
