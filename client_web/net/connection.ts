/** Who this browser is to the server, and the messages between them. */

import type { Frame, Request, Welcome } from "../protocol";
import { setServerNow } from "../app/clock";
import { recall, remember, whenAnotherTabWrites } from "../app/storage";
import { Channel, Store } from "../app/store";
import { signedApi } from "./api";
import { keepToken, recoverToken, tokenIsLost } from "./cookie";
import { wordHiddenNames } from "./hidden-names";
import { Refusal } from "./refusal";
import { Socket } from "./socket";

const HELLO = "hello";
const QUIET = "quiet";
/** How long a message waits for a connection before its moment has passed. */
const UNSENT_MS = 15_000;
/** The page has already acted on these, so they wait however long it takes. */
const LASTING = ["table.leave", "table.withdraw"];
const RECOVER_AGAIN_MS = 2000;
const PASSING = ["unavailable", "rate_limited", "internal"];

export const connection = new Store({
  /** `idle` until something needs the server, so that a mere visit makes no guest. */
  link: "idle" as "idle" | "connecting" | "open" | "lost",
  /** How often it has changed sockets while `open`. A tournament must then be followed again. */
  moves: 0,
  me: null as Pick<Welcome, "player" | "name" | "account"> | null,
  /** The name of the account that this browser was signed out of from elsewhere. */
  signedOut: storedName("signedOut"),
});

function storedName(key: string) {
  const name = recall(key);
  return typeof name === "string" ? name : null;
}

export function setSignedOut(name: string | null) {
  remember("signedOut", name);
  connection.set({ signedOut: name });
}

whenAnotherTabWrites("signedOut", () => connection.set({ signedOut: storedName("signedOut") }));

const frames = new Channel<[Frame]>();
const losses = new Channel<[Refusal]>();
let outbox: Request[] = [];
/** Those of the outbox that went out right behind this connection's hello. */
let sentEarly: Request[] = [];
let outboxTimer = 0;
let requests = 0;
/** The last plain message sent, until anything is heard from the server. */
let unanswered = "";
let guestName: string | undefined;
let offered: unknown = null;

export const onFrame = frames.listen;

/** Refusals that no caller is waiting for. The app shows them. */
export const troubles = new Channel<[Refusal]>();

const socket: Socket = new Socket({
  hello() {
    const token = (offered = recall("token"));
    const who = typeof token === "string" ? { token } : { name: guestName };
    return { type: "hello", id: HELLO, ...who };
  },
  saidHello() {
    // This saves a round trip. Sending again after a failure is safe only for a new guest, who is then another.
    sentEarly = typeof offered === "string" ? [] : [...outbox];
    for (const message of sentEarly) socket.send(message);
  },
  received(frame) {
    unanswered = "";
    wordHiddenNames(frame);
    if ("now" in frame) setServerNow(frame.now);
    if (frame.type === "error" && frame.id === HELLO) return turnedAway(new Refusal(frame));
    if (frame.type === "welcome") return welcomed(frame);
    if (frame.type === "error" && frame.id === null) troubles.tell(new Refusal(frame));
    if (frame.type === "renamed" && connection.value.me) {
      // It can tell of a registration before the new token is here, so `account` waits for `adopt`.
      connection.set({ me: { ...connection.value.me, name: frame.name } });
    }
    frames.tell(frame);
    if (frame.type === "signed_out") {
      const account = storedName("account");
      if (account && frame.reason === "signed_out") setSignedOut(account);
      else troubles.tell(new Refusal({ code: "signed_out", details: { reason: frame.reason } }));
      // A banned token still reads its ban, and downloads or deletes its data.
      if (frame.reason === "banned") disconnect(new Refusal({ code: "banned" }));
      else become(null);
    }
  },
  moved: () => connection.set({ moves: connection.value.moves + 1 }),
  lost() {
    const wasOpen = connection.value.link === "open";
    connection.set({ link: "lost" });
    if (wasOpen) losses.tell(new Refusal({ code: "offline" }));
  },
});

export const setMatch: Socket["setMatch"] = (match) => socket.setMatch(match);

/** Keeps who the server says this browser is. */
export function adopt({ player, name, account, token }: Pick<Welcome, "player" | "name" | "account" | "token">) {
  remember("account", account ? name : null);
  keepToken(token);
  if (account) setSignedOut(null);
  connection.set({ me: { player, name, account } });
}

function welcomed(welcome: Welcome) {
  adopt(welcome);
  connection.set({ link: "open" });
  clearTimeout(outboxTimer);
  for (const message of outbox.splice(0)) if (!sentEarly.includes(message)) socket.send(message);
  frames.tell(welcome);
}

function turnedAway(refusal: Refusal) {
  if (refusal.code === "bad_token") {
    // Another tab may have registered, and stored a new token, since this one said hello.
    if (recall("token") !== offered) return socket.retry(true);
    const account = storedName("account");
    keepToken(null);
    // A guest who has expired starts again as another; an account's owner is asked.
    if (!account) return socket.retry(true);
    setSignedOut(account);
    return disconnect(refusal);
  }
  if (PASSING.includes(refusal.code)) return socket.retry();
  troubles.tell(refusal);
  disconnect(refusal);
}

function disconnect(why: Refusal) {
  socket.close();
  outbox = [];
  unanswered = "";
  guestName = undefined;
  connection.set({ link: "idle", me: null });
  losses.tell(why);
}

/** @param name What to call this browser's player, if it has none yet. */
export function connect(name?: string) {
  if (connection.value.link !== "idle") return;
  guestName = name;
  connection.set({ link: "connecting" });
  openOnceKnown();
}

/** A hello with no token would make a new guest, and the cookie's would be lost for good. */
function openOnceKnown() {
  if (connection.value.link !== "connecting") return;
  if (!tokenIsLost()) return socket.open();
  void recoverToken().then(() => setTimeout(openOnceKnown, tokenIsLost() ? RECOVER_AGAIN_MS : 0));
}

/** Connects, making a guest if need be, and waits for the welcome. */
export async function identify() {
  if (connection.value.link !== "open") await request({ type: "ping" }, "pong");
}

/** Connects if this browser has played before. */
export function resume() {
  if (recall("token") !== null) connect();
}

/** Starts again as the token's owner, or as nobody. */
export function become(token: string | null) {
  keepToken(token);
  disconnect(new Refusal({ code: "offline" }));
  resume();
}

/** Signs this device out. The account's seat, party and other devices are untouched. */
export async function signOut() {
  const account = recall("account");
  // Forgotten first, so that no tab takes the `signed_out` that follows for somebody else's doing.
  remember("account", null);
  await signedApi("DELETE /api/sessions").catch((failure) => {
    remember("account", account);
    throw failure;
  });
  become(null);
}

whenAnotherTabWrites("token", () => become(recall("token") as string | null));

/**
 * Sends now, or if a connection comes soon; a refusal goes to `troubles`. A `quiet` message is dropped while
 * there is no connection, and so is its refusal. With an `id`, the refusal is the sender's
 * to hear through `onFrame`.
 */
export function send(message: Request, { quiet = false }: { quiet?: boolean } = {}) {
  // On a slow link a button seems dead, and is pressed again.
  if (!quiet && !("id" in message) && message.type !== "ping") {
    if (JSON.stringify(message) === unanswered) return;
    unanswered = JSON.stringify(message);
  }
  if (connection.value.link === "open") socket.send(quiet ? { id: QUIET, ...message } : message);
  else if (!quiet) {
    if (outbox.every(lasts)) {
      clearTimeout(outboxTimer);
      outboxTimer = setTimeout(dropUnsent, UNSENT_MS);
    }
    outbox.push(message);
    connect();
  }
}

const lasts = (message: Request) => LASTING.includes(message.type);

function dropUnsent() {
  const dropped = outbox.filter((message) => !lasts(message));
  outbox = outbox.filter(lasts);
  unanswered = "";
  const why = new Refusal({ code: "offline" });
  losses.tell(why);
  if (dropped.some((message) => !message.id && message.type !== "ping")) troubles.tell(why);
}

type FrameOf<Type> = Extract<Frame, { type: Type }>;

const isOfType = <Type>(frame: Frame, type: Type): frame is FrameOf<Type> => frame.type === type;

/**
 * Sends, and gives the next frame of type `answer`. Rejects with a `Refusal`: the server's, or
 * `offline` when the connection drops first.
 * @param fits Tells the answer from other frames of its type.
 */
export function request<Type extends Frame["type"]>(
  message: Request,
  answer: Type,
  fits: (frame: FrameOf<Type>) => boolean = () => true,
): Promise<FrameOf<Type>> {
  const id = `request-${++requests}`;
  return new Promise((resolve, reject) => {
    const stops = [
      onFrame((frame) => {
        if (isOfType(frame, answer) && fits(frame)) resolve(frame);
        else if (frame.type === "error" && frame.id === id) reject(new Refusal(frame));
        else return;
        stop();
      }),
      losses.listen((why) => {
        reject(why);
        stop();
      }),
    ];
    const stop = () => stops.forEach((unlisten) => unlisten());
    send({ ...message, id });
  });
}

/**
 * For a message with no answer of its own. The server takes a socket's messages in order, so a
 * `pong` with no refusal before it means that this one was obeyed.
 */
export async function command(message: Request) {
  const obeyed = request(message, "pong");
  send({ type: "ping" });
  await obeyed;
}
