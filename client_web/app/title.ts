/** The tab's title: the screen's name, after whatever calls for the player. */

import { Store } from "./store";

export const title = new Store({ alert: "", screen: "" });

title.listen(({ alert, screen }) => {
  document.title = [alert && `● ${alert}`, screen, "Dobleseis"].filter(Boolean).join(" · ");
});
