/** Reading and changing a club, and what its screens share. */

import type { Inputs } from "../net/api";
import type { ReadRoute } from "../net/use-api";
import type { ClubPart, ClubSummary } from "../protocol";
import { bring } from "../app/lazy";
import { recall } from "../app/storage";
import { useStore } from "../app/store";
import { languageTag, t } from "../i18n/index";
import { signedUnder } from "../net/api";
import { useApi } from "../net/use-api";
import { useEffect, useRef, useState } from "../view";
import { attention } from "./attention";
import { following } from "./following";

bring({ styles: ["clubs/clubs.css"], strings: ["clubs"] });

const REFRESH_MS = 5000;

export const isMember = ({ role }: Pick<ClubSummary, "role">) => role !== null && role !== "applicant";

export const isAdmin = ({ role }: Pick<ClubSummary, "role">) => role === "owner" || role === "admin";

/**
 * Follows a route as whoever this browser is, who may be nobody yet.
 * @param part Stops the polling while the socket tells of that part's changes.
 */
export function useFollowed<R extends ReadRoute>(route: R, inputs: Inputs<R> | null, everyMs = REFRESH_MS, part?: ClubPart | "tables") {
  const { present } = useStore(attention);
  const news = useStore(following);
  const [failed, setFailed] = useState(false);
  const told = part && news.tables !== null && !failed;
  const again = part === "tables" ? news.tables === null : part && news[part];
  const answer = useApi(route, inputs, { everyMs: present && !told ? everyMs : 0, again, signed: recall("token") !== null });
  useEffect(() => setFailed(answer.failure !== null), [answer.failure]);
  const away = useRef(false);
  useEffect(() => {
    if (present && away.current) answer.reload();
    away.current = !present;
  }, [present]);
  return answer;
}

export function useTables(club: string) {
  const { data } = useFollowed("GET /api/clubs/{club}/tables", { club }, REFRESH_MS, "tables");
  return useStore(following).tables ?? data?.tables;
}

const routesOf = (club: string) => signedUnder("/api/clubs/{club}", { club });

/** A request about the club, after which it is read again. */
export type Act = ReturnType<typeof routesOf>;

export function useClub(club: string) {
  const answer = useFollowed("GET /api/clubs/{club}", { club }, REFRESH_MS, "club");
  const act: Act = (route, ...given) => routesOf(club)(route, ...given).finally(answer.reload);
  return { answer, club: answer.data, act };
}

export const namesInWords = (names: readonly string[]) =>
  names.map((name) => name || t("player.hidden")).join(" / ");

export const dayInWords = (at: number) => new Date(at).toLocaleDateString(languageTag(), { dateStyle: "medium" });
