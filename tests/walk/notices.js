// Runs after probe.js, in place of the browser's side of push notices. `pushSubscription` is the
// phone's own, at the tests' push service.

(() => {
  if (!location.host) return;
  const subscription = { toJSON: () => window.pushSubscription, unsubscribe: async () => delete localStorage.subscribed };
  const pushManager = {
    getSubscription: async () => (localStorage.subscribed ? subscription : null),
    subscribe: async () => ((localStorage.subscribed = 1), subscription),
  };
  Object.defineProperty(navigator.serviceWorker, "ready", { value: Promise.resolve({ pushManager }) });
  Object.defineProperty(Notification, "permission", { get: () => localStorage.permission ?? "default" });
  Notification.requestPermission = async () => (localStorage.permission = "granted");

  walk.hide = (hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    Object.defineProperty(document, "visibilityState", { value: hidden ? "hidden" : "visible", configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };

  /** As the service worker does when a notice is tapped. */
  walk.openNotice = (path) => navigator.serviceWorker.dispatchEvent(new MessageEvent("message", { data: { open: path } }));
})();
