/** Entering a tournament: alone, with a partner, looking for one, or as a substitute. */

import type { Tournament, TournamentEntry } from "../protocol";
import { useGuestName } from "../account/name";
import { address, navigate } from "../app/router";
import { useStore } from "../app/store";
import { t } from "../i18n/index";
import { partner, useLobby } from "../net/lobby";
import { Choice } from "../ui/choice";
import { Form } from "../ui/form";
import { useState } from "../view";
import { Fold } from "./fields";
import { byPairs, myEntrant } from "./lookup";
import { useRole } from "./role";
import { change, notFoundMeans, pagePath } from "./source";
import { namesInWords } from "./words";

const MOST_SEEKERS_SHOWN = 4;

export const enter = (tournament: Tournament, body: TournamentEntry) =>
  change(tournament, "POST /entrants", { body }).catch(notFoundMeans("partner"));

/** The first few others who are looking for a partner. */
export function seekers(tournament: Tournament) {
  const mine = myEntrant(tournament);
  const looking = tournament.entrants.filter((one) => one !== mine && one.seeking && !one.complete && !one.withdrawn && !one.substitute);
  return looking.slice(0, MOST_SEEKERS_SHOWN);
}

/** @param code From a partner's link. */
function waysIn(
  tournament: Tournament,
  code: string | null,
): { value: string; label: string; body: TournamentEntry }[] {
  const substitute = { value: "substitute", label: t("tour.enter.substitute"), body: { substitute: true } };
  if (!byPairs(tournament)) return [{ value: "player", label: t("tour.enter.player"), body: { alone: true } }, substitute];
  const friend = partner();
  return [
    ...(code ? [{ value: "invited", label: t("tour.enter.invited"), body: { partner: code } }] : []),
    ...(friend ? [{ value: "party", label: t("tour.enter.party", { name: friend.name }), body: {} }] : []),
    { value: "link", label: t("tour.enter.link"), body: { alone: true, seeking: false } },
    { value: "seeking", label: t("tour.enter.seeking"), body: { alone: true } },
    ...seekers(tournament).map(({ entrant, names }) => ({
      value: entrant,
      label: t("tour.enter.join", { name: namesInWords(names) }),
      body: { partner: entrant },
    })),
    substitute,
  ];
}

export function EntryForm({ tournament }: { tournament: Tournament }) {
  useLobby();
  const role = useRole();
  const code = useStore(address).query.get("partner");
  const name = useGuestName();
  const ways = waysIn(tournament, code);
  // Kept whole, so that a partner who is taken meanwhile gets a refusal and not another way in.
  const [chosen, setChosen] = useState<(typeof ways)[number] | undefined>(undefined);
  const way = chosen ?? ways[0];

  async function submit() {
    await name.apply();
    await enter(tournament, way.body);
    navigate(pagePath(tournament), { replace: true });
  }
  const choice = <Choice
    label={t("tour.enter.how")}
    look="rows"
    value={way.value}
    options={ways}
    onChange={(value) => setChosen(ways.find((other) => other.value === value))}
  />;
  const form = <Form action={t("tour.enter")} beside={name.field} onSubmit={submit}>
    {code && byPairs(tournament) ? <><p>{t("tour.enter.invited.text")}</p><Fold title={t("tour.enter.otherwise")}>{choice}</Fold></> : choice}
  </Form>;
  if (role && !code) return tournament.settings.venue === "online" && <Fold title={t("tour.enter.too")}>{form}</Fold>;
  if (tournament.rounds.length && !code) return <Fold title={t("tour.enter.late")}>{form}</Fold>;
  return <section class="panel stack"><h2>{t("tour.enter.title")}</h2>{form}</section>;
}
