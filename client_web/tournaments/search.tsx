/** Finding a name in a long list, a page at a time. */

import { t } from "../i18n/index";
import { Pager } from "../ui/page";
import { useState } from "../view";
import { folded } from "./words";

const SHORT_LIST = 16;
const PAGE = 64;

/** The items to draw, with the search field to put above them and the pager to put below. */
export function useSearch<T>(items: readonly T[], textOf: (item: T) => string) {
  const [sought, setSought] = useState("");
  const [wanted, setPage] = useState(1);
  const found = sought ? items.filter((item) => folded(textOf(item)).includes(folded(sought))) : items;
  const pages = Math.max(1, Math.ceil(found.length / PAGE));
  const page = Math.min(wanted, pages);
  const field = <input
    class="field"
    type="search"
    aria-label={t("tour.search")}
    placeholder={t("tour.search")}
    value={sought}
    onInput={(event) => setSought(event.currentTarget.value)}
  />;
  return {
    shown: found.slice((page - 1) * PAGE, page * PAGE),
    field: (items.length > SHORT_LIST || sought !== "") && field,
    pager:
      sought && !found.length
        ? <p class="muted centred" role="status">{t("tour.search.none")}</p>
        : <Pager page={page} pages={pages} onChange={setPage} />,
  };
}
