/** Reads a route of the HTTP API for a component, and follows it. */

import type { Answer, Inputs, Route } from "./api";
import type { Refusal } from "./refusal";
import { useStore } from "../app/store";
import { useEffect, useRef, useState } from "../view";
import { call, requestOf } from "./api";
import { connection } from "./connection";

export type ReadRoute = Extract<Route, `GET ${string}`>;

/** `data` and `failure` are both null while it loads. */
export type Reading<T> = { data: T | null; failure: Refusal | null; reload(): void };

export interface Following {
  /** Reads as whoever this browser is, and again when that changes. */
  signed?: boolean;
  everyMs?: number;
  /** Reads again whenever this changes. */
  again?: unknown;
}

/** These say nothing of the thing that was asked for. */
const PASSING = ["offline", "unavailable", "rate_limited"];
const INVITATION_EVERY_MS = 5000;

/**
 * `data` outlasts a refresh that could not be made.
 * @param inputs Null reads nothing.
 */
export function useApi<R extends ReadRoute>(
  route: R,
  inputs: Inputs<R> | null,
  { signed = false, everyMs, again }: Following = {},
): Reading<Answer<R>> {
  const { me } = useStore(connection);
  const url = inputs && requestOf(route, inputs).url;
  const nothing: { url: string | null } & Omit<Reading<Answer<R>>, "reload"> = { url, data: null, failure: null };
  const [answer, setAnswer] = useState(nothing);
  const [round, setRound] = useState(0);
  const reload = () => setRound((count) => count + 1);
  useEffect(() => {
    if (!inputs) return setAnswer(nothing);
    let current = true;
    const kept = (failure: Refusal, last: typeof answer) => (last.url === url && PASSING.includes(failure.code) ? last.data : null);
    call<Answer<R>>(route, inputs, signed).then(
      (data) => current && setAnswer({ url, data, failure: null }),
      (failure) => current && setAnswer((last) => ({ url, data: kept(failure, last), failure })),
    );
    return () => void (current = false);
  }, [url, signed, signed && me?.player, again, round]);
  useEffect(() => {
    if (!everyMs) return;
    const refresh = () => void (document.hidden || reload());
    const timer = setInterval(refresh, everyMs);
    // What a phone shows when it comes back may be minutes old.
    addEventListener("online", refresh);
    document.addEventListener("visibilitychange", refresh);
    return () => {
      clearInterval(timer);
      removeEventListener("online", refresh);
      document.removeEventListener("visibilitychange", refresh);
    };
  }, [everyMs]);
  const { data, failure } = answer.url === url ? answer : nothing;
  return { data, failure, reload };
}

/** Follows what an invitation's link leads to, until it is `gone`. `data` is then how it last stood. */
export function useInvitation<R extends ReadRoute>(route: R, inputs: Inputs<R>) {
  const known = useRef({ data: null as Answer<R> | null, gone: false });
  const [everyMs, setEveryMs] = useState(INVITATION_EVERY_MS);
  const answer = useApi(route, inputs, { everyMs });
  const gone = known.current.gone || answer.failure?.code === "not_found";
  known.current = { data: answer.data ?? known.current.data, gone };
  useEffect(() => void (gone && setEveryMs(0)), [gone]);
  return { ...answer, ...known.current };
}
