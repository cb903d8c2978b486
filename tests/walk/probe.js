// Runs before the client in each page of the walk, and gives it `window.walk`.
//
// Frames and timers reach the client only inside `walk.settle`. So the page does the same things
// in the same order on any machine, and the walk knows when it has done them all.

(() => {
  if (!location.host) return;
  const FRAME_MS = 100;
  /** A timer that sets itself again, as a replay's does, must not hold the walk for ever. */
  const MOST_TIMERS = 12;
  /** The timer of net/socket.ts that the server's `alive` would have put off, had real time passed. */
  const SILENCE_MS = 4600;

  // Pixels and sound cost more than all the rest. The page is still laid out.
  const unseen = new CSSStyleSheet();
  unseen.replaceSync("html, dialog, ::backdrop, [popover] { opacity: 0 !important }");
  document.adoptedStyleSheets = [unseen];
  window.AudioContext = class extends OfflineAudioContext {
    constructor() {
      super(1, 1, 44_100);
    }
    async resume() {}
  };

  let drawn = 1;
  Math.random = () => (drawn = (drawn * 48271) % 2147483647) / 2147483647;
  crypto.getRandomValues = (numbers) => numbers.map(() => Math.random() * 2 ** 32);

  // What the page has sent, been refused, copied, heard slammed and fetched to share since the walk last asked.
  const blank = () => ({ sent: [], refused: [], copied: [], slams: [], pictures: 0, wentBack: false });
  let diary = JSON.parse(sessionStorage.walk ?? "null") ?? blank();
  delete sessionStorage.walk;
  addEventListener("pagehide", () => (sessionStorage.walk = JSON.stringify(diary)));
  navigator.clipboard.writeText = async (text) => void diary.copied.push(text);

  const timers = new Map();
  let lastTimer = 0;
  const timer = (repeats) => (action, delay = 0) => {
    timers.set(++lastTimer, { action, delay, repeats });
    return lastTimer;
  };
  window.setTimeout = timer(false);
  window.setInterval = timer(true);
  window.requestAnimationFrame = (action) => setTimeout(() => action(performance.now()));
  window.clearTimeout = window.clearInterval = window.cancelAnimationFrame = (id) => timers.delete(id);

  const timersWithin = (ms) =>
    [...timers]
      .filter(([, one]) => !one.repeats && one.delay <= ms && one.delay !== SILENCE_MS)
      .sort(([, a], [, b]) => a.delay - b.delay);

  const polls = () => [...timers].filter(([, one]) => one.repeats && one.delay >= 1000);

  function ring([id, { action, repeats }]) {
    if (!timers.has(id)) return;
    if (!repeats) timers.delete(id);
    try {
      action();
    } catch (error) {
      reportError(error);
    }
  }

  const awaited = new Set();
  function track(promise) {
    const done = promise.catch(() => {}).then(() => awaited.delete(done));
    awaited.add(done);
    return promise;
  }
  const once = (target, ...types) =>
    new Promise((resolve) => types.forEach((type) => target.addEventListener(type, resolve, { once: true })));
  const nextTask = () => scheduler.postTask(() => {});

  track(once(window, "load"));
  new MutationObserver((changes) => {
    for (const node of changes.flatMap((change) => [...change.addedNodes])) {
      if (node.rel === "stylesheet" && !node.sheet) track(once(node, "load", "error"));
    }
  }).observe(document, { childList: true, subtree: true });

  const back = history.back.bind(history);
  history.back = () => {
    if (!navigation.canGoBack) return;
    diary.wentBack = true;
    track(once(window, "popstate"));
    back();
  };
  navigation.addEventListener("navigate", (event) => {
    if (event.destination.sameDocument || event.downloadRequest !== null) return;
    // Offline, the browser's own error page would take the client's place.
    if (!navigator.onLine && event.cancelable) event.preventDefault();
    else track(new Promise(() => {}));
  });

  /** Whether the page is doing what it does at intervals. */
  let polling = false;
  const realFetch = window.fetch;
  async function fetchWhole(path, options) {
    const method = options?.method ?? "GET";
    if (method !== "GET") diary.sent.push({ type: `${method} ${path}` });
    const response = await realFetch(path, options);
    const blob = await response.blob();
    const text = await blob.text();
    if (blob.type === "image/png") diary.pictures++;
    response.blob = async () => blob;
    response.text = async () => text;
    response.json = async () => JSON.parse(text);
    if (response.status >= 400) {
      const reply = await response.json().catch(() => ({ code: "internal" }));
      diary.refused.push({ ...reply, id: `${method} ${path}`, polled: polling });
    }
    return response;
  }
  window.fetch = (path, options) => track(fetchWhole(path, options));

  const isUpdate = (text) => text?.startsWith('{"type":"update"');
  /** The page's sockets, oldest first. It has two while it moves to its table's node. */
  const sockets = new Set();
  window.WebSocket = class extends WebSocket {
    held = [];
    /** For each ping not yet answered: how to tell the walk, or null if it is the client's. */
    pings = [];
    /** Whether the server may still be at work on something that this socket sent. */
    unsure = false;
    player = null;
    /** For each mark that is on its way to this socket, how to tell the walk that it has come. */
    marks = new Map();

    constructor(url) {
      super(url);
      sockets.add(this);
      track(once(this, "open", "close"));
      this.addEventListener("message", this.hold);
      this.addEventListener("close", () => {
        sockets.delete(this);
        for (const answered of [...this.pings.splice(0), ...this.marks.values()]) answered?.();
        // What came before the end is still the client's to read.
        if (!this.cut) while (this.held.length) this.deliver();
      });
    }

    hold(event) {
      if (!event.isTrusted) return;
      event.stopImmediatePropagation();
      const frame = JSON.parse(event.data);
      if (frame.type === "welcome") this.player = frame.player;
      if (frame.type === "error" && frame.id === "hello") this.greeted?.();
      if (frame.type === "welcome") this.greeted?.();
      if (frame.type === "error") diary.refused.push(frame);
      if (frame.type === "update" && frame.events.some(({ slam }) => slam)) diary.slams.push(frame);
      if (frame.type === "marked") this.marks.get(frame.label)?.();
      const answered = frame.type === "pong" && this.pings.shift();
      if (answered) answered();
      else this.held.push(event.data);
    }

    deliver() {
      this.dispatchEvent(new MessageEvent("message", { data: this.held.shift() }));
    }

    send(text) {
      const message = JSON.parse(text);
      if (message.type === "ping") this.pings.push(null);
      else diary.sent.push({ ...message, token: undefined, by: this.player });
      if (message.type === "hello") {
        track(Promise.race([new Promise((resolve) => (this.greeted = resolve)), once(this, "close")]));
      }
      if (message.type === "socket.mark") {
        for (const socket of sockets) track(new Promise((resolve) => socket.marks.set(message.label, resolve)));
      }
      this.unsure = true;
      super.send(text);
    }

    close() {
      if (this.readyState !== this.CLOSED) track(once(this, "close"));
      sockets.delete(this);
      super.close();
    }

    /** The server answers in order, so after its pong every earlier answer has come. */
    drain() {
      this.unsure = false;
      if (this.readyState !== this.OPEN || !this.player) return;
      super.send(JSON.stringify({ type: "ping" }));
      return new Promise((resolve) => this.pings.push(resolve));
    }
  };

  /** Lets the page do all that it does at once. A `lagging` page is given no frames. */
  async function finish(lagging) {
    for (;;) {
      await nextTask();
      const soon = timersWithin(FRAME_MS);
      const unsure = [...sockets].find((one) => one.unsure);
      const socket = [...sockets].find((one) => one.held.length);
      if (soon.length) soon.forEach(ring);
      else if (awaited.size) await Promise.all(awaited);
      else if (unsure) await unsure.drain();
      else if (lagging || !socket) return;
      // A run of moves is drawn once.
      else do socket.deliver(); while (isUpdate(socket.held[0]) && isUpdate(socket.held[1]));
    }
  }

  /**
   * Lets `ms` pass, for the timers that are no longer than that. With `refresh`, whatever the page
   * does at intervals is done once.
   */
  async function settle({ online, lagging, ms, refresh }) {
    if (navigator.onLine !== online) await once(window, online ? "online" : "offline");
    for (const socket of sockets) socket.unsure = true;
    await finish(lagging);
    if (refresh) {
      polling = true;
      polls().forEach(ring);
      await finish(lagging);
      polling = false;
    }
    for (let rung = 0; rung < MOST_TIMERS && timersWithin(ms).length; rung++) {
      ring(timersWithin(ms)[0]);
      await finish(lagging);
    }
    const told = diary;
    diary = blank();
    const [socket] = sockets;
    const player = socket?.readyState === WebSocket.OPEN ? socket.player : null;
    return JSON.stringify({ ...told, player, polls: polls().length > 0, screen: walk.read() });
  }

  /** Ends the socket as a lost network does: what was on its way never arrives. */
  function cut() {
    for (const socket of sockets) {
      socket.cut = true;
      socket.held.length = 0;
      socket.close();
    }
    return Promise.all(awaited);
  }

  /** Loses all but the last of the updates that the client has not yet read. */
  async function missUpdates() {
    const [socket] = sockets;
    await socket?.drain();
    const last = socket?.held.findLast(isUpdate);
    if (last) socket.held = socket.held.filter((text) => text === last || !isUpdate(text));
  }

  window.walk = { track, settle, cut, finish, missUpdates };
})();
