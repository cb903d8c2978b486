/** The browser's offer to install the app, kept until the player asks for it in the settings. */

import { Store } from "./store.js";

export const installation = new Store({
  offer: /** @type {(Event & { prompt(): Promise<unknown> }) | null} */ (null),
});

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installation.set({ offer: /** @type {any} */ (event) });
});

addEventListener("appinstalled", () => installation.set({ offer: null }));
