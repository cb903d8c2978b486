/** Reading and changing a club, and what its screens share. */

import type { Club, ClubSummary } from "../protocol";
import { bring } from "../app/lazy";
import { recall } from "../app/storage";
import { useStore } from "../app/store";
import { languageTag, t } from "../i18n/index";
import { api, useApi } from "../net/api";
import { connection } from "../net/connection";
import { useEffect, useRef } from "../view";
import { attention } from "./attention";

bring({ styles: ["clubs/clubs.css"], strings: ["clubs"] });

const REFRESH_MS = 5000;

export const apiPath = (club: string) => `/api/clubs/${encodeURIComponent(club)}`;

export const isMember = ({ role }: Pick<ClubSummary, "role">) => role !== null && role !== "applicant";

export const isAdmin = ({ role }: Pick<ClubSummary, "role">) => role === "owner" || role === "admin";

/** Follows a route as whoever this browser is. `data` outlasts a refresh that could not be made. */
export function useFollowed<T>(path: string | null, everyMs: number = REFRESH_MS) {
  const { me } = useStore(connection);
  const { present } = useStore(attention);
  const answer = useApi(path, { everyMs: present ? everyMs : 0, signed: recall("token") !== null });
  const known = useRef({ path, player: me?.player, data: null as T | null });
  const passing = ["offline", "unavailable", "rate_limited"].includes(answer.failure?.code ?? "");
  const data = (answer.data as T | null) ?? (passing && known.current.path === path ? known.current.data : null);
  const someoneElse = known.current.player !== me?.player;
  known.current = { path, player: me?.player, data };
  useEffect(() => void (someoneElse && answer.reload()), [me?.player]);
  const away = useRef(false);
  useEffect(() => {
    if (present && away.current) answer.reload();
    away.current = !present;
  }, [present]);
  return { ...answer, data };
}

/** A request about the club, after which it is read again. */
export type Act = (method: string, route: string, body?: unknown) => Promise<any>;

export function useClub(id: string) {
  const answer = useFollowed(apiPath(id));
  const act: Act = (method, route, body) =>
    api(apiPath(id) + route, { method, body, signed: true }).finally(answer.reload);
  return { answer, club: answer.data as Club | null, act };
}

export const namesInWords = (names: readonly string[]) =>
  names.map((name) => name || t("club.deleted_player")).join(" / ");

export const dayInWords = (at: number) => new Date(at).toLocaleDateString(languageTag(), { dateStyle: "medium" });
