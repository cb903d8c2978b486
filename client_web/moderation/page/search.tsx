/** Finding a player by name or id. Until then, those who are online. */

import type { Reading } from "../../net/use-api";
import type { Figures, FoundPlayers } from "../../protocol";
import { t } from "../../i18n/index";
import { Field, Form } from "../../ui/form";
import { useKept } from "../../ui/kept";
import { Awaiting, Empty } from "../../ui/page";
import { useState } from "../../view";
import { dayInWords } from "../words";
import { NameRow } from "./names";
import { useRoute } from "./source";

const LONGEST_SEARCH = 40;

const kindOf = ({ account }: { account: boolean }) => t(account ? "mod.account" : "mod.guest");

export function PlayerSearch({ online }: { online: Figures | null }) {
  const [sought, setSought] = useKept("moderation.search", "");
  const [typed, setTyped] = useState(sought);
  const answer = useRoute("GET /api/moderation/players", sought ? { name: sought } : null, 0);
  const type = (text: string) => {
    setTyped(text);
    if (!text) setSought("");
  };
  const search = async () => (typed.trim() === sought ? answer.reload() : setSought(typed.trim()));
  const field = <Field label={t("mod.search.label")} type="search" autocomplete="off" maxLength={LONGEST_SEARCH} value={typed} onChange={type} />;
  return <div class="stack mod-narrow">
    <div role="search"><Form action={t("mod.search")} beside={field} onSubmit={search} /></div>
    {sought ? <Found answer={answer} /> : online && <Online figures={online} />}
  </div>;
}

function Found({ answer }: { answer: Reading<FoundPlayers> }) {
  if (!answer.data) return <Awaiting answer={answer} />;
  const { players } = answer.data;
  if (!players.length) return <div role="status"><Empty text={t("mod.search.none")} /></div>;
  return <div class="entries">
    {players.map(
      (one) => <NameRow key={one.player} of={one} note={`${kindOf(one)} · ${t("mod.since", { when: dayInWords(one.since) })}`}>
        {one.banned && <span class="chip mod-grave">{t("mod.action.ban")}</span>}
      </NameRow>,
    )}
  </div>;
}

function Online({ figures: { online, people } }: { figures: Figures }) {
  if (!people.length) return null;
  return <>
    <h2>{t("life.online", { count: online })}</h2>
    <div class="entries">
      {people.map((one) => <NameRow key={one.player} of={one} note={`${kindOf(one)} · ${t(`mod.doing.${one.doing}`)}`} />)}
    </div>
    {online > people.length && <p class="muted centred">{t("mod.online.more", { count: online - people.length })}</p>}
  </>;
}
