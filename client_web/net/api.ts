/** The HTTP API. */

import { recall } from "../app/storage";
import { useEffect, useRef, useState } from "../view";
import { wordHiddenNames } from "./hidden-names";
import { Refusal } from "./refusal";

const REFRESH_MS = 5000;

type ApiOptions = { method?: string; body?: unknown; signed?: boolean; verbatim?: boolean };

/**
 * `signed` sends the token. `verbatim` is for an answer that is saved, not shown.
 * @returns The JSON reply, or null; rejects with a `Refusal`.
 */
export async function api(path: string, { method = "GET", body, signed = false, verbatim = false }: ApiOptions = {}): Promise<any> {
  const headers = new Headers();
  // Not `Authorization`, which the browser fills in for a proxy that asks for a password.
  if (signed) headers.set("Dobleseis-Authorization", `Bearer ${recall("token")}`);
  if (body !== undefined) headers.set("Content-Type", "application/json");
  const sent = body instanceof Blob ? body : JSON.stringify(body);
  const response = await fetch(path, { method, headers, body: sent }).catch(() => {
    throw new Refusal({ code: "offline" });
  });
  const reply = await response.json().catch(() => null);
  if (!response.ok) throw new Refusal(reply?.code ? reply : { code: "unavailable" });
  return verbatim ? reply : wordHiddenNames(reply);
}

/** Fetches `path`, and again every `everyMs` if given. Both fields are null while it loads. */
export function useApi<T>(
  path: string | null,
  { everyMs, signed }: { everyMs?: number; signed?: boolean } = {},
): { data: T | null; failure: Refusal | null; reload(): void } {
  const [round, setRound] = useState(0);
  const [answer, setAnswer] = useState({ path, data: null, failure: null });
  const reload = () => setRound((count) => count + 1);
  useEffect(() => {
    if (path === null) return;
    let current = true;
    api(path, { signed }).then(
      (data) => current && setAnswer({ path, data, failure: null }),
      (failure) => current && setAnswer({ path, data: null, failure }),
    );
    return () => void (current = false);
  }, [path, signed, round]);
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
  return { ...(answer.path === path ? answer : { data: null, failure: null }), reload };
}

/** Follows what a link leads to. `data` outlasts a failed refresh; `gone` says that it has ended. */
export function useLatest(path: string) {
  const known = useRef({ data: null as unknown, gone: false });
  const [everyMs, setEveryMs] = useState(REFRESH_MS);
  const answer = useApi(path, { everyMs });
  const gone = known.current.gone || answer.failure?.code === "not_found";
  known.current = { data: answer.data ?? known.current.data, gone };
  useEffect(() => void (gone && setEveryMs(0)), [gone]);
  return { ...answer, ...known.current };
}
