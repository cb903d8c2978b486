/** Loads the page again once the server has a new version, at a moment when that costs nothing. */

import { stringsMissed } from "../i18n/index";
import { connection, onFrame } from "../net/connection";
import { isQueued } from "../net/lobby";
import { holdsMe, onEvents, table } from "../net/table";
import { address } from "./router";
import { recall, remember } from "./storage";

/** During a rolling upgrade the page and the socket may come from different versions. */
const LEAST_BETWEEN_MS = 60_000;

const loaded = document.querySelector("meta[name=version]")?.getAttribute("content");
let outdated = false;
let welcomes = 0;

function refresh() {
  if (outdated) reloadIfConnected();
}

function reloadIfConnected() {
  if (connection.value.link === "open") reloadOnce();
}

/** For a page that lacks a file, which an upgrade may have taken away. It may have no socket to go by. */
export function reloadIfReachable() {
  if (connection.value.link !== "idle") return reloadIfConnected();
  fetch("/healthz").then(({ ok }) => ok && reloadOnce(), () => {});
}

/** Never twice in a row, so that what a reload does not mend is no loop. */
function reloadOnce() {
  if (Math.abs(Date.now() - Number(recall("refreshed"))) < LEAST_BETWEEN_MS) return;
  remember("refreshed", Date.now());
  location.reload();
}

const engaged = () => holdsMe(table.value.snapshot) || isQueued();

onFrame((frame) => {
  if (frame.type !== "welcome") return;
  outdated = frame.version !== loaded;
  // The first connection may carry the player's first tap, and a form may be half filled in.
  const resting = welcomes++ > 0 && !location.pathname.startsWith("/t/");
  if (resting && !engaged() && !document.querySelector("form")) refresh();
});

stringsMissed.listen(reloadIfReachable);

address.listen(() => engaged() || refresh());

onEvents((_, after, before) => {
  if (before.status === "finished" && after.status !== "finished") refresh();
});
