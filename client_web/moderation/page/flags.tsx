/** Pairs who play as if they knew hidden tiles, with the moves that tell most. */

import type { Finding, Flag, TellingMove } from "../../protocol";
import type { usePages } from "./source";
import { languageTag, t } from "../../i18n/index";
import { signedApi } from "../../net/api";
import { laying } from "../../tiles/notation";
import { Tile } from "../../tiles/tile";
import { confirm } from "../../ui/dialog";
import { Icon } from "../../ui/icon";
import { Awaiting, Empty, Pager } from "../../ui/page";
import { momentInWords } from "../words";
import { NameRow, nameInWords } from "./names";
import { actOnEach, useSteadyOrder, work } from "./source";

const decimal = (number: number) =>
  number.toLocaleString(languageTag(), { minimumFractionDigits: 1, maximumFractionDigits: 1 });

export function OpenFlags({ answer, data, pager }: ReturnType<typeof usePages<"GET /api/moderation/flags">>) {
  const flags = useSteadyOrder(data?.flags ?? [], ({ flag }) => flag);
  if (!data) return <Awaiting answer={answer} />;
  return <>
    {!data.checking && <p class="mod-warning"><Icon name="warning" />{t("mod.flags.off")}</p>}
    {flags.length ? <p class="muted">{t("mod.flags.about")}</p> : <Empty text={t("mod.flags.none")} />}
    {flags.length > 0 && <div class="mod-cards">{flags.map((flag) => <FlagCard key={flag.flag} flag={flag} />)}</div>}
    <Pager {...pager} />
    {data.waiting > 0 && <p class="muted centred">{t("mod.flags.waiting", { count: data.waiting })}</p>}
  </>;
}

async function close({ flag }: Flag) {
  const question = { title: t("mod.flag.close.title"), text: t("mod.flag.close.text"), action: t("mod.flag.close") };
  if (await confirm(question)) await actOnEach([flag], () => signedApi("POST /api/moderation/flags/{flag}/close", { flag }));
}

export function FlagCard({ flag }: { flag: Flag }) {
  const { at, players, mode, matches, hands, closed_at: closedAt } = flag;
  const names = players.map(nameInWords).join(" / ");
  const span = [t(`mode.${mode}`), t("profile.played", { count: matches }), t("mod.flag.hands", { count: hands }), momentInWords(at)];
  const sanction = (one: Flag["players"][number]) => <button
    class="button primary"
    onClick={() => work.set({ target: { about: "player", id: one.player, name: nameInWords(one), reason: "cheating" } })}
  >
    <span class="clipped">{t("mod.act.on", { name: nameInWords(one) })}</span>
  </button>;
  return <article class="entries mod-card" aria-label={names}>
    {players.map((one) => <NameRow of={one} />)}
    <p class="mod-part mod-heading">
      <small class="muted">{span.join(" · ")}</small>
      {closedAt !== null && <span class="chip">{t("mod.flag.closed")}</span>}
    </p>
    {flag.partner.flagged && <Evidence flag={flag} finding={flag.partner} title={t("mod.flag.partner")} />}
    {flag.rivals.flagged && <Evidence flag={flag} finding={flag.rivals} title={t("mod.flag.rivals")} />}
    {closedAt === null &&
      <div class="mod-part">
        {players.map(sanction)}
        <button class="button" aria-label={`${t("mod.flag.close")}: ${names}`} onClick={() => close(flag)}>{t("mod.flag.close")}</button>
      </div>}
  </article>;
}

function Evidence({ flag, finding, title }: { flag: Flag; finding: Finding; title: string }) {
  const row = ({ match, hand, move, player, played, points }: TellingMove) => {
    const tile = laying(played)?.tile;
    const name = nameInWords(flag.players.find((one) => one.player === player) ?? { name: "" });
    return <a class="entry mod-move" href={`/m/${match}?hand=${hand}&move=${move}`}>
      <Tile tile={tile} label={tile} lying />
      <span class="entry-text">
        <bdi class="clipped">{name}</bdi>
        <small class="muted">{t("mod.flag.move", { hand, move })} · {t("mod.flag.points", { points: decimal(points) })}</small>
      </span>
      <Icon name="play" />
    </a>;
  };
  return <>
    <div class="mod-part">
      <b>{title}</b>
      <small class="muted">{t("mod.flag.score", { score: decimal(finding.score), threshold: decimal(finding.threshold) })}</small>
    </div>
    {finding.moves.map(row)}
  </>;
}
