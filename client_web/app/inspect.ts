/** `dobleseis.inspect(path)` gives tests, and the browser's console, a module of the built client. */

const MODULES = {
  "app/preferences.js": () => import("./preferences"),
  "app/router.js": () => import("./router"),
  "i18n/index.js": () => import("../i18n/index"),
  "net/connection.js": () => import("../net/connection"),
  "net/reducer.js": () => import("../net/reducer"),
  "net/refusal.js": () => import("../net/refusal"),
  "net/table.js": () => import("../net/table"),
  "pad/scoring.js": () => import("../pad/scoring"),
  "room/route.js": () => import("../room/route"),
  "rules/traits.js": () => import("../rules/traits"),
  "table/deals/check.js": () => import("../table/deals/check"),
  "table/deals/sha256.js": () => import("../table/deals/sha256"),
  "tiles/ends.js": () => import("../tiles/ends"),
  "tiles/framing.js": () => import("../tiles/framing"),
  "tiles/layout.js": () => import("../tiles/layout"),
  "ui/toast.js": () => import("../ui/toast"),
};

function inspect(path: keyof typeof MODULES) {
  if (!(path in MODULES)) throw new Error(`${path} is not listed in app/inspect.ts`);
  return MODULES[path]();
}

Object.assign(window, { dobleseis: { inspect } });
