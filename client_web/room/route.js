/** `/t/:table`: the waiting room or the match, whichever the table is at. */

import { lazy } from "../app/lazy.js";
import { t } from "../i18n/index.js";
import { explain } from "../net/refusal.js";
import { useTable, watch } from "../net/table.js";
import { Notice } from "../ui/notice.js";
import { html, useLayoutEffect } from "../view.js";

const TableScreen = lazy(() => import("../table/screen.js"), "TableScreen");

/** @param {{ table: string }} props */
export function TableRoute({ table: id }) {
  const { snapshot, refusal } = useTable();
  useLayoutEffect(() => watch(id), [id]);
  if (refusal) return html`<${Notice} title=${t("missing.title")} text=${explain(refusal)} />`;
  if (snapshot?.table !== id || snapshot.status === "waiting") return html`<div class="loading" aria-busy="true" />`;
  return html`<${TableScreen} snapshot=${snapshot} />`;
}
