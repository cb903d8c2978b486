import "./app/inspect";
import "./app/install";
import "./app/steering";
import "./app/text-size";
import "./app/upgrade";
import "./app/viewport";
import "./push/on-demand";
import "./ui/taps";
import "./talk/log";
import { fetchAhead } from "./app/packs";
import { ROUTES } from "./app/routes";
import { Shell } from "./app/shell";
import { loadStrings, locale } from "./i18n/index";
import { onFrame, resume } from "./net/connection";
import { recoverToken } from "./net/cookie";
import { lobby } from "./net/lobby";
import { render } from "./view";

/** Long enough for the tiles of someone who tapped at once to have a slow link to themselves. */
const FIRST_DEAL_MS = 3000;

/** Runs the table's code during the round trip in which the table is made, and not after it. */
async function readyTheTable() {
  await ROUTES["/t/:table"].preload();
  await (await import("./room/route")).TableScreen.preload();
}

// The table's own screen reports a failure.
onFrame(({ type }) => void (type === "welcome" && lobby.value.seatingBots && readyTheTable().catch(() => {})));

// Gone if app/too-old.ts has put its notice in the app's place.
const app = document.getElementById("app");

if (app) {
  void Promise.all([loadStrings("shell"), recoverToken()]).then(async () => {
    render(<Shell />, app);
    resume();
    await fetchAhead("play", locale.value.language);
    setTimeout(() => fetchAhead("lobby", locale.value.language), FIRST_DEAL_MS);
    // Only over HTTPS, and not in every private window. The game works without it.
    navigator.serviceWorker?.register("/service-worker.js").catch(() => {});
  });
}
