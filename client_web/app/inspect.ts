/** `dobleseis.inspect(path)` gives tests, and the browser's console, a module of the built client. */

const MODULES = {
  "app/preferences.js": () => import("./preferences"),
  "app/router.js": () => import("./router"),
  "i18n/index.js": () => import("../i18n/index"),
  "net/connection.js": () => import("../net/connection"),
  "net/reducer.js": () => import("../net/reducer"),
  "net/refusal.js": () => import("../net/refusal"),
  "net/table.js": () => import("../net/table"),
  "room/route.js": () => import("../room/route"),
  "ui/toast.js": () => import("../ui/toast"),
};

function inspect(path: keyof typeof MODULES) {
  if (!(path in MODULES)) throw new Error(`${path} is not listed in app/inspect.ts`);
  return MODULES[path]();
}

Object.assign(window, { dobleseis: { inspect } });
