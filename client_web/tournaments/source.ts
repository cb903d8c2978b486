/** The tournament on screen, kept up to date, and the requests that change it. */

import type { Given, InFull, Under } from "../net/api";
import type { Tournament, TournamentChanged } from "../protocol";
import { setServerNow } from "../app/clock";
import { Channel, useStore } from "../app/store";
import { api, signedUnder, urlOf } from "../net/api";
import { connection, onFrame, send } from "../net/connection";
import { Refusal } from "../net/refusal";
import { useEffect, useRef, useState } from "../view";
import { patched } from "./patch";

/** How often a page with no socket asks again, and how soon any page does after a failure. */
const POLL_MS = 5000;
/** A large tournament changes many times a second. */
const LEAST_BETWEEN_MS = 500;

/** An answer can overtake the patches, which start from an earlier version. */
const VERSIONS_KEPT = 8;

const answers = new Channel<[Tournament]>();

const read = (tournament: string) => api("GET /api/tournaments/{tournament}", { tournament });

const isTournament = (answer: unknown): answer is Tournament => "standings" in Object(answer);

export const pagePath = ({ tournament }: { tournament: string }) => `/tournaments/${tournament}`;

const PREFIX = "/api/tournaments/{tournament}";

/** Sends a request about the tournament as the player, and shows how it then stands. */
export async function change<Short extends Under<typeof PREFIX>>(
  { tournament }: { tournament: string },
  route: Short,
  ...given: Given<InFull<typeof PREFIX, Short>, "tournament">
) {
  const answer = await signedUnder(PREFIX, { tournament })(route, ...given);
  answers.tell(isTournament(answer) ? answer : await read(tournament));
  return answer;
}

/** For `catch`: gives a `not_found` the reason that it has in one request, which chooses its words. */
export const notFoundMeans = (reason: string) => (failure: unknown) => {
  throw failure instanceof Refusal && failure.code === "not_found" ? new Refusal({ code: "not_found", details: { reason } }) : failure;
};

/** Without a socket, only the `Date` header tells the server's time. It has whole seconds. */
async function setClockFromHttp() {
  const response = await fetch(urlOf("GET /api/rules"), { method: "HEAD", cache: "no-store" });
  const now = Date.parse(response.headers.get("Date") ?? "");
  if (now && connection.value.link !== "open") setServerNow(now + 500);
}

/**
 * Follows a tournament over the socket if there is one, and otherwise by polling, so that looking
 * makes no guest. `data` outlasts a failed refresh, but not the tournament's deletion.
 */
export function useTournament(id: string) {
  const { link, moves } = useStore(connection);
  const [data, setData] = useState<Tournament | null>(null);
  const [failure, setFailure] = useState<Refusal | null>(null);
  const reload = useRef(() => {});

  useEffect(() => {
    let version = -1;
    let recent: Tournament[] = [];
    let wanted = false;
    let busy = false;
    let behind = false;
    let gone = false;

    function show(tournament: Tournament) {
      if (tournament.tournament !== id) return;
      recent = [...recent, tournament].slice(-VERSIONS_KEPT);
      if (tournament.version < version) return;
      version = tournament.version;
      behind = false;
      setData(tournament);
      setFailure(null);
    }
    function fail(refusal: Refusal) {
      behind = true;
      gone = refusal.code === "not_found";
      if (gone) setData(null);
      setFailure(refusal);
    }
    async function refresh() {
      wanted = true;
      if (busy) return;
      busy = true;
      while (wanted) {
        wanted = false;
        await read(id).then(show, fail);
        await new Promise((resolve) => setTimeout(resolve, LEAST_BETWEEN_MS));
      }
      busy = false;
    }
    function hear({ version: latest, patch }: TournamentChanged) {
      if (latest === version) return;
      const base = recent.find((each) => each.version === patch?.since);
      if (patch && base) show(patched(base, patch));
      else if (document.hidden) behind = true;
      else void refresh();
    }
    function poll() {
      if (!document.hidden && !gone && (behind || connection.value.link !== "open")) void refresh();
    }

    reload.current = refresh;
    void refresh();
    if (connection.value.link === "idle") setClockFromHttp().catch(() => {});
    const timer = setInterval(poll, POLL_MS);
    document.addEventListener("visibilitychange", poll);
    const stops = [
      answers.listen(show),
      onFrame((frame) => {
        if (frame.type === "tournament_changed" && frame.tournament === id) hear(frame);
      }),
    ];
    return () => {
      wanted = false;
      clearInterval(timer);
      document.removeEventListener("visibilitychange", poll);
      stops.forEach((stop) => stop());
    };
  }, [id]);

  useEffect(() => {
    if (link !== "open") return;
    send({ type: "tournament.follow", tournament: id, patches: true }, { quiet: true });
    return () => send({ type: "tournament.unfollow", tournament: id }, { quiet: true });
  }, [id, link, moves]);

  return { data, failure, reload: () => reload.current() };
}
