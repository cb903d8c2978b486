/** Reports, gathered by whom they are about, each with its chat and match. */

import type { Report, ReportedLine } from "../../protocol";
import type { Target } from "./source";
import { languageTag, t } from "../../i18n/index";
import { signedApi } from "../../net/api";
import { Choice } from "../../ui/choice";
import { Icon } from "../../ui/icon";
import { useKept } from "../../ui/kept";
import { Awaiting, Empty, Pager } from "../../ui/page";
import { useLayoutEffect, useRef } from "../../view";
import { momentInWords } from "../words";
import { NameLink, NameRow, nameInWords } from "./names";
import { actOnEach, usePages, useSteadyOrder, work } from "./source";

type Listing = ReturnType<typeof usePages<"GET /api/moderation/reports">>;

/** As features/moderation/bodies.py has it. */
const REPORTS_AN_ACTION = 50;

const subjectOf = ({ player, club, tournament }: Report) => club ?? tournament ?? player ?? "";

export function ReportLists({ open }: { open: Listing }) {
  const [status, setStatus] = useKept("moderation.status", "open");
  const options = ["open", "closed"].map((value) => ({ value, label: t(`mod.reports.${value}`) }));
  return <>
    <div class="mod-filter"><Choice look="pills" label={t("mod.tab.reports")} value={status} onChange={setStatus} options={options} /></div>
    {status === "open" ? <ReportList {...open} empty={t("mod.reports.open.none")} /> : <ClosedReports />}
  </>;
}

const ClosedReports = () =>
  <ReportList {...usePages("GET /api/moderation/reports", { status: "closed" })} empty={t("mod.reports.closed.none")} />;

function ReportList({ answer, data, pager, empty }: Listing & { empty: string }) {
  const reports = data?.reports ?? [];
  const subjects = useSteadyOrder([...new Set(reports.map(subjectOf))], (subject) => subject);
  if (!data) return <Awaiting answer={answer} />;
  if (!reports.length) return <Empty text={empty} />;
  return <>
    <div class="mod-cards">
      {subjects.map((subject) => <Case key={subject} reports={reports.filter((one) => subjectOf(one) === subject)} />)}
    </div>
    <Pager {...pager} />
  </>;
}

/** @returns What a sanction takes from the open ones. */
export function groundsIn(reports: readonly Report[]): Pick<Target, "reason" | "reports"> {
  const open = reports.filter(({ closed_at }) => closed_at === null).slice(0, REPORTS_AN_ACTION);
  return { reason: open[0]?.reason, reports: open.map(({ report }) => report) };
}

async function dismiss(reports: readonly Report[]) {
  const ids = reports.map(({ report }) => report);
    const done = await actOnEach(ids, (report) => signedApi("POST /api/moderation/reports/{report}/close", { report }));
  if (done.length) work.set({ done });
}

/** All about the same subject, the newest first. */
function Case({ reports }: { reports: Report[] }) {
  const [latest] = reports;
  const { club, tournament, owner } = latest;
  const about = club ? "club" : tournament ? "tournament" : "player";
  const name = nameInWords(latest);
  const act = () => work.set({ target: { about, id: subjectOf(latest), name, ...groundsIn(reports) } });
  const note = [about !== "player" && t(`mod.about.${about}`), t("mod.reports.count", { count: reports.length })];
  return <article class="entries mod-card" aria-label={name}>
    <NameRow of={latest} note={note.filter(Boolean).join(" · ")} />
    {owner && <p class="mod-part">{t(`mod.owner.${about}`)} <NameLink of={owner} /></p>}
    {reports.map((report) => <ReportBody key={report.report} report={report} unfolded={reports.length === 1} />)}
    {latest.closed_at === null &&
      <div class="mod-part mod-buttons">
        <button class="button" aria-label={`${t("mod.dismiss")}: ${name}`} onClick={() => dismiss(reports)}>{t("mod.dismiss")}</button>
        <button class="button primary" aria-label={`${t("mod.act")}: ${name}`} onClick={act}>{t("mod.act")}</button>
      </div>}
  </article>;
}

type ReportBodyProps = { report: Report; unfolded?: boolean; withSubject?: boolean };

export function ReportBody({ report, unfolded = false, withSubject = false }: ReportBodyProps) {
  const { at, reason, text, reporter, match, chat, closed_at: closedAt } = report;
  return <div class="mod-part">
    <p class="mod-heading">
      <b>{t(`offence.${reason}`)}</b>
      {closedAt !== null && <span class="chip">{t("mod.closed")}</span>}
    </p>
    <small class="muted">
      {withSubject && !report.player && <><NameLink of={report} /> · </>}
      {momentInWords(at)} · {t("mod.reported_by")} <NameLink of={reporter ?? { name: "" }} />
    </small>
    {text && <blockquote><bdi>{text}</bdi></blockquote>}
    {chat.length > 0 && <Chat lines={chat} subject={report.player} unfolded={unfolded} />}
    {match && <a class="mod-link" href={`/m/${match}`}><Icon name="play" />{t("mod.match")}</a>}
  </div>;
}

type ChatProps = { lines: readonly ReportedLine[]; subject: string | null; unfolded: boolean };

function Chat({ lines, subject, unfolded }: ChatProps) {
  const fold = useRef<HTMLDetailsElement>(null);
  const list = useRef<HTMLDivElement>(null);
  function showReported() {
    const box = list.current;
    const line = box?.querySelector(".reported") ?? box?.lastElementChild;
    if (box && line) box.scrollTop += line.getBoundingClientRect().bottom - box.getBoundingClientRect().bottom;
  }
  useLayoutEffect(() => void (fold.current && (fold.current.open = unfolded)), []);
  const title = t("mod.chat", { count: lines.length });
  const row = ({ at, player, name, seat, text, phrase, reported }: ReportedLine) => <p class={reported ? "reported" : ""}>
    <small class={player === subject ? "subject" : ""}>
      <bdi>{nameInWords({ name })}</bdi>{seat === null && ` · ${t("talk.spectator")}`}{" · "}
      {new Date(at).toLocaleTimeString(languageTag(), { timeStyle: "short" })}
    </small>
    <bdi>{text ?? <i>{t(`phrase.${phrase}`)}</i>}</bdi>
  </p>;
  return <details ref={fold} onToggle={showReported}>
    <summary>{title}</summary>
    <div class="mod-chat" role="group" aria-label={title} tabIndex={0} ref={list}>{lines.map(row)}</div>
  </details>;
}
