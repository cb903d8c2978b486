/** What the type checker must refuse of a call to the API. `tsc` reads this file, and nothing runs it. */

import { api, signedApi, signedUnder } from "../../client_web/net/api";
import { useApi } from "../../client_web/net/use-api";

export async function calls(club: string, player: string) {
  const act = signedUnder("/api/clubs/{club}", { club });
  const names: string[] = [
    (await api("GET /api/players/{player}", { player })).name,
    (await act("PUT /members/{player}", { player, body: { role: "admin" } })).name,
    // @ts-expect-error: the answer has no such field
    (await api("GET /api/players/{player}", { player })).nickname,
    // @ts-expect-error: the hook's answer has no such field
    useApi("GET /api/clubs/{club}", { club }).data?.nickname,
  ];
  // @ts-expect-error: no such path
  await api("GET /api/nothing");
  // @ts-expect-error: no such method on this path
  await api("DELETE /api/rules");
  // @ts-expect-error: the path's parameter is missing
  await api("GET /api/players/{player}");
  // @ts-expect-error: no such field in the query
  await api("GET /api/players/{player}/matches", { player, pages: 2 });
  // @ts-expect-error: the body is missing
  await signedApi("PUT /api/clubs/{club}/members/{player}", { club, player });
  // @ts-expect-error: no such role
  await act("PUT /members/{player}", { player, body: { role: "king" } });
  // @ts-expect-error: the route takes no body
  await act("POST /members", { body: {} });
  // @ts-expect-error: the hook only reads
  useApi("DELETE /api/clubs/{club}", { club });
  return names;
}
