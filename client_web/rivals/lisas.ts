/** What to call lisas: by one game's word, or with a `mode` of null by a word that suits all games. */

import { bring } from "../app/lazy";
import { t, tFor } from "../i18n/index";

bring({ strings: ["rivals", "table"] });

export const lisaName = (mode: string | null) => (mode ? tFor(mode, "table.lisa") : t("rivals.shutout"));
export const lisasName = (mode: string | null) => (mode ? tFor(mode, "table.lisas") : t("rivals.shutouts"));
export const countedLisas = (mode: string | null, count: number) => `${count} ${(count === 1 ? lisaName : lisasName)(mode).toLowerCase()}`;
