/**
 * The HTTP API, typed from the server's description of it. A route is named as it is there, and is
 * given its path's parameters, its query's fields and its body in one object:
 *
 *     signedApi("PUT /api/clubs/{club}/members/{player}", { club, player, body: { role: "admin" } })
 *
 * A call gives the route's answer, or rejects with a `Refusal`.
 */

import type { Routes } from "../protocol";
import { recall } from "../app/storage";
import { wordHiddenNames } from "./hidden-names";
import { Refusal } from "./refusal";

export type Route = keyof Routes;
export type Answer<R extends Route> = Routes[R]["answer"];

type Part<R extends Route, Name extends string> = R extends Route
  ? Routes[R] extends Record<Name, infer Fields> ? Fields : unknown
  : never;
export type Inputs<R extends Route> = Part<R, "path"> & Part<R, "query"> &
  (Routes[R] extends { body: infer Body } ? { body: Body } : { body?: never });

/** A call's last argument, which can be left out if the route needs nothing more than `Known`. */
export type Given<R extends Route, Known extends PropertyKey = never> =
  object extends Omit<Inputs<R>, Known> ? [inputs?: Omit<Inputs<R>, Known>] : [inputs: Omit<Inputs<R>, Known>];

/** The routes whose paths begin with `Prefix`, each by its method and what follows, as in "POST /members" or "PATCH". */
export type Under<Prefix extends string, R = Route> = R extends `${infer Method} ${Prefix}${infer Rest}`
  ? Rest extends "" ? Method : `${Method} ${Rest}`
  : never;

/** The route that one of those names stands for. */
export type InFull<Prefix extends string, Short extends string> = Route &
  (Short extends `${infer Method} ${infer Rest}` ? `${Method} ${Prefix}${Rest}` : `${Short} ${Prefix}`);

type Values = Record<string, unknown>;

const SAVED_AS_IT_IS: Route = "GET /api/me/data";
const ANSWERS_KEPT = 20;

/**
 * The latest answers by their URL, so that one which has not changed is not sent again. They may be
 * private, so the browser's own cache is not allowed to keep them.
 */
const kept = new Map<string, { etag: string; text: string }>();

export const api = <R extends Route>(route: R, ...[inputs]: Given<R>) => call<Answer<R>>(route, inputs, false);

/** As whoever this browser is. */
export const signedApi = <R extends Route>(route: R, ...[inputs]: Given<R>) => call<Answer<R>>(route, inputs, true);

/** `signedApi` for the routes of one thing, such as a club. `known` fills in the prefix. */
export function signedUnder<Prefix extends string, Known extends Values>(prefix: Prefix, known: Known) {
  return <Short extends Under<Prefix>>(route: Short, ...[inputs]: Given<InFull<Prefix, Short>, keyof Known>) => {
    const [method, rest = ""] = route.split(" ");
    return call<Answer<InFull<Prefix, Short>>>(`${method} ${prefix}${rest}`, { ...known, ...inputs }, true);
  };
}

/** For a link to a download. */
export const urlOf = <R extends Route>(route: R, ...[inputs]: Given<R>) => requestOf(route, inputs).url;

export function requestOf(route: string, inputs: object = {}) {
  const [method, pattern] = route.split(" ");
  const { body, ...values }: Values = { ...inputs };
  const path = pattern.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(`${values[name]}`));
  const fields = Object.entries(values).filter(([name, value]) => (value ?? null) !== null && !pattern.includes(`{${name}}`));
  const query = new URLSearchParams(fields.map(([name, value]) => [name, `${value}`]));
  return { method, url: fields.length ? `${path}?${query}` : path, body };
}

/** Unchecked, for the typed functions here and for `useApi`. */
export async function call<T>(route: string, inputs: object | undefined, signed: boolean): Promise<T> {
  const { method, url, body } = requestOf(route, inputs);
  const headers = new Headers();
  // Not `Authorization`, which the browser fills in for a proxy that asks for a password.
  if (signed) headers.set("Dobleseis-Authorization", `Bearer ${recall("token")}`);
  if (body !== undefined) headers.set("Content-Type", "application/json");
  const known = method === "GET" ? kept.get(url) : undefined;
  if (known) headers.set("If-None-Match", known.etag);
  const sent = body instanceof Blob ? body : JSON.stringify(body);
  const response = await fetch(url, { method, headers, body: sent }).catch(() => {
    throw new Refusal({ code: "offline" });
  });
  const unchanged = known && response.status === 304;
  const text = unchanged ? known.text : await response.text().catch(() => "");
  const reply = parsed(text);
  if (!response.ok && !unchanged) throw new Refusal(reply?.code ? reply : { code: "unavailable" });
  const etag = response.headers.get("ETag");
  if (method === "GET" && etag && reply) keep(url, etag, text);
  return route === SAVED_AS_IT_IS ? reply : wordHiddenNames(reply);
}

function keep(url: string, etag: string, text: string) {
  kept.delete(url);
  kept.set(url, { etag, text });
  if (kept.size > ANSWERS_KEPT) kept.delete([...kept.keys()][0]);
}

function parsed(text: string) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
