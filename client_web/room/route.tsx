/** `/t/:table`: the waiting room or the match, whichever the table is at. */

import { lazy } from "../app/lazy";
import { navigate } from "../app/router";
import { recall } from "../app/storage";
import { useStore } from "../app/store";
import { t } from "../i18n/index";
import { connection } from "../net/connection";
import { useLobby } from "../net/lobby";
import { explain } from "../net/refusal";
import { holdsMe, table, useTable, watch } from "../net/table";
import { RivalriesAtTheStart } from "../rivals/on-demand";
import { Notice } from "../ui/notice";
import { toast } from "../ui/toast";
import { useEffect, useLayoutEffect, useRef } from "../view";
import { SeatRequest } from "./seat-request";

export const TableScreen = lazy(() => import("../table/screen"), "TableScreen");
const WaitingRoom = lazy(() => import("./waiting"), "WaitingRoom");
const FixtureWaiting = lazy(() => import("../tournaments/waiting"), "FixtureWaiting");
const Coach = lazy(() => import("../learn/coach"), "Coach");

export function TableRoute({ table: id }: { table: string }) {
  const { snapshot, refusal } = useTable();
  const { seatingBots } = useLobby();
  const player = useStore(connection).me?.player;
  const opened = useRef("");
  useLayoutEffect(() => {
    // Once signed out, the page makes no guest unless the player asks for the table again.
    if (!player && opened.current === id) return;
    opened.current = id;
    const held = table.value.snapshot;
    if (!held || !holdsMe(held) || held.table === id) return watch(id);
    toast(t("error.busy.seated"));
    navigate(`/t/${held.table}`, { replace: true });
  }, [id, player]);
  // After a new connection the page follows the player's finished table, which is not this one.
  const strayed = snapshot !== null && snapshot.table !== id && !holdsMe(snapshot);
  useEffect(() => {
    if (strayed && location.pathname === `/t/${id}`) watch(id);
  }, [strayed]);
  useEffect(() => void TableScreen.preload().catch(() => {}), []);

  if (refusal?.code === "bad_token") {
    return <Notice title={t("signed_out.title")} text={explain(refusal)}>
      <button class="button" onClick={() => watch(id)}>{t("signed_out.watch")}</button>
    </Notice>;
  }
  if (refusal) return <Notice title={t("missing.title")} text={explain(refusal)} />;
  if (snapshot?.table !== id || seatingBots) return <div class="loading" aria-busy="true" />;
  if (snapshot.status === "waiting" && snapshot.fixture) return <FixtureWaiting snapshot={snapshot} fixture={snapshot.fixture} />;
  if (snapshot.status === "waiting") return <WaitingRoom snapshot={snapshot} />;
  return <TableScreen snapshot={snapshot}>
    <SeatRequest snapshot={snapshot} />
    <RivalriesAtTheStart snapshot={snapshot} />
    {recall("coached") === id && <Coach snapshot={snapshot} />}
  </TableScreen>;
}
