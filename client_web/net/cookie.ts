/** A copy of the token in a cookie that the server sets, which outlasts Safari's erasing of storage. */

import type { SignedIn } from "../protocol";
import { recall, remember } from "../app/storage";
import { api, signedApi } from "./api";
import { Refusal } from "./refusal";

const MARKER = "dobleseis_known";

let inCookie: string | null = null;

/** Whether the cookie holds a token that storage has lost. */
export const tokenIsLost = () => recall("token") === null && document.cookie.split("; ").includes(`${MARKER}=1`);

/** Keeps the token, or with null forgets it. The cookie is renewed once for each page that is loaded. */
export function keepToken(token: string | null) {
  remember("token", token);
  if (token === inCookie && token !== null) return;
  inCookie = token;
  if (token === null) document.cookie = `${MARKER}=; path=/; max-age=0`;
  else signedApi("PUT /api/sessions/cookie").catch(() => (inCookie = null));
}

/** Afterwards the token is lost still only if the server could not answer. */
export async function recoverToken() {
  if (!tokenIsLost()) return;
  try {
    const { token }: SignedIn = await api("POST /api/sessions/cookie");
    if (tokenIsLost()) remember("token", token);
  } catch (failure) {
    if (failure instanceof Refusal && failure.code === "bad_token" && tokenIsLost()) keepToken(null);
  }
}
