/**
 * Shows push notices, and opens the home screen, the score pad and the rules when the server cannot
 * be reached.
 *
 * It cannot hold a browser to an old version: a page is always asked of the server first, and the
 * files that it keeps are named after their content. It leaves every other request alone.
 */

/** `Payload` in the server's features/push/bodies.py. */
type Notice = Record<"title" | "body" | "language" | "path" | "tag", string>;
type Page = { focus(): Promise<unknown>; postMessage(message: unknown): void };
type WorkerEvent = Event & {
  request: Request;
  data: { json(): Notice };
  notification: Notification;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
};
interface Scope {
  /** Put before this script by the server. */
  BUILD: { base: string; files: string[] };
  registration: ServiceWorkerRegistration;
  clients: {
    matchAll(options: { type: "window"; includeUncontrolled: boolean }): Promise<Page[]>;
    openWindow(url: string): Promise<unknown>;
  };
  skipWaiting: () => Promise<void>;
  addEventListener: (type: string, listener: (event: WorkerEvent) => void) => void;
}

const worker = self as unknown as Scope;
const { base, files } = worker.BUILD;

const OFFLINE_SCREENS = /^\/($|(pad|learn)(\/|$))/;
/** Every screen has the same page, and this one's address holds no secret. */
const PAGE = "/pad";
/** A weak signal neither answers nor fails. */
const PATIENCE_MS = 4000;

worker.addEventListener("install", (event) => event.waitUntil(keepBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin) return;
  if (request.mode === "navigate" && OFFLINE_SCREENS.test(pathname)) event.respondWith(page(request));
  else if (files.includes(pathname)) event.respondWith(kept(pathname).then((file) => file ?? fetch(request)));
});

worker.addEventListener("push", (event) => event.waitUntil(show(event.data.json())));
worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(goTo(event.notification.data as string));
});

/** Always, even with a page in sight: Safari ends a subscription whose notices are not shown. */
function show({ title, body, language, path, tag }: Notice) {
  return worker.registration.showNotification(title, { body, lang: language, tag, data: path, icon: `${base}/icons/icon-192.png` });
}

/** A page that is open already goes there by itself, so that it keeps its socket. */
async function goTo(path: string) {
  const [latest] = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (!latest) return worker.clients.openWindow(path);
  latest.postMessage({ open: path });
  return latest.focus();
}

/** If this fails, the last worker stays, and the browser tries again on the next visit. */
async function keepBuild() {
  const response = await fetch(PAGE);
  if (!(await response.clone().text()).includes(base)) throw new Error("the page is of another build");
  const cache = await caches.open(base);
  await cache.addAll(files);
  await cache.put(PAGE, response);
  await worker.skipWaiting();
}

async function dropOtherBuilds() {
  for (const name of await caches.keys()) {
    if (name !== base) await caches.delete(name);
  }
}

const kept = (path: string) => caches.match(path, { cacheName: base, ignoreVary: true }).catch(() => undefined);

async function page(request: Request) {
  const asking = fetch(request);
  const givingUp = new Promise<null>((resolve) => setTimeout(() => resolve(null), PATIENCE_MS));
  const answer = await Promise.race([asking.catch(() => null), givingUp]);
  if (answer && answer.status < 500) return answer;
  return (await kept(PAGE)) ?? asking;
}
