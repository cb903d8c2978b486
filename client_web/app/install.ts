/** The browser's offer to install the app, kept until the player asks for it in the settings. */

import { Store } from "./store";

type Offer = Event & { prompt(): Promise<unknown> };

declare global {
  interface WindowEventMap {
    beforeinstallprompt: Offer;
  }
}

export const installation = new Store<{ offer: Offer | null }>({ offer: null });

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installation.set({ offer: event });
});

addEventListener("appinstalled", () => installation.set({ offer: null }));
