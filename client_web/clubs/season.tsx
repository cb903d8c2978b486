/** A club's season: its table by player and by pair, and the matches behind them. */

import type { Club, ClubResult, Rules, Season, SeasonRow } from "../protocol";
import type { Act } from "./source";
import { useStore } from "../app/store";
import { t, tFor } from "../i18n/index";
import { report } from "../lobby/entering";
import { connection } from "../net/connection";
import { traitsOf } from "../rules/traits";
import { Choice } from "../ui/choice";
import { EmbedCode } from "../ui/copyable";
import { Dialog, confirm } from "../ui/dialog";
import { Field, Form } from "../ui/form";
import { Icon } from "../ui/icon";
import { useKept } from "../ui/kept";
import { Awaiting, Empty, Pager } from "../ui/page";
import { useState } from "../view";
import { dayInWords, isAdmin, namesInWords, useFollowed } from "./source";

const REFRESH_MS = 30_000;
const VIEWS = ["players", "pairs", "results"] as const;
type View = (typeof VIEWS)[number];
const FIGURES = ["wins", "played", "lisas", "difference"] as const;

const titleOf = ({ season, name }: Season) => name || t("club.season", { number: season });

export function SeasonTables({ club, act }: { club: Club; act: Act }) {
  const [chosen, setChosen] = useState<number | null>(null);
  const [view, setView] = useKept<View>(`club.${club.club}.view`, "players");
  const [beginning, setBeginning] = useState(false);
  const [embedding, setEmbedding] = useState(false);
  const season = club.seasons[(chosen ?? club.seasons.length) - 1];
  const [from, until] = [dayInWords(season.started_at), season.ended_at && dayInWords(season.ended_at)];
  const choose = ({ currentTarget }: { currentTarget: HTMLSelectElement }) => setChosen(Number(currentTarget.value));
  return <>
    <div class="club-season">
      {club.seasons.length === 1
        ? <h2>{titleOf(season)}</h2>
        : <select class="field" aria-label={t("club.tab.season")} value={season.season} onChange={choose}>
            {[...club.seasons].reverse().map((one) => <option key={one.season} value={one.season}>{titleOf(one)}</option>)}
          </select>}
      <small class="muted">{until ? `${from} – ${until}` : t("club.season.since", { from })}</small>
    </div>
    <Choice
      label={t("club.season.view")}
      look="pills"
      value={view}
      onChange={setView}
      options={VIEWS.map((value) => ({ value, label: t(`club.season.${value}`) }))}
    />
    <Pages key={`${season.season}.${view}`} club={club} season={season.season} view={view} act={isAdmin(club) ? act : null} />
    <p class="muted club-hint">
      {tFor(club.rules.mode, traitsOf(club.rules).has_lisa ? "club.season.wins_and_lisas" : "club.season.wins")} {t("club.season.how")}
    </p>
    {isAdmin(club) && <button class="button quiet" onClick={() => setBeginning(true)}>{t("club.season.new")}</button>}
    {isAdmin(club) && club.admission === "open" && <button class="button quiet" onClick={() => setEmbedding(true)}>{t("embed.title")}</button>}
    {embedding &&
      <Dialog title={t("embed.title")} onClose={() => setEmbedding(false)}>
        <EmbedCode path={`/clubs/${club.club}${view === "pairs" ? "?by=pairs" : ""}`} title={club.name} />
      </Dialog>}
    {beginning &&
      <NewSeason
        after={club.seasons.length}
        act={act}
        onClose={() => {
          setBeginning(false);
          setChosen(null);
        }}
      />}
  </>;
}

/** `act` is given to admins. */
function Pages({ club: { club, rules }, season, view, act }: { club: Club; season: number; view: View; act: Act | null }) {
  const [page, setPage] = useKept(`club.page.${club}.${season}.${view}`, 1);
  const answer = useFollowed(`GET /api/clubs/{club}/seasons/{season}/${view}`, { club, season, page }, REFRESH_MS);
  const found = answer.data;
  if (!found) return <Awaiting answer={answer} />;
  if (page === 1 && !("rows" in found ? found.rows : found.results).length) return <Empty text={t("club.season.none")} />;

  async function strike(match: string) {
    const question = { title: t("club.strike"), text: t("club.strike.text"), action: t("club.strike"), danger: true };
    if (await confirm(question)) await act?.("DELETE /results/{match}", { match }).then(answer.reload, report);
  }
  return <>
    {"rows" in found
      ? <Standings rules={rules} rows={found.rows} />
      : <ul class="entries">{found.results.map((result) => <Result mode={rules.mode} result={result} onStrike={act && strike} />)}</ul>}
    <Pager page={page} pages={Math.max(page, found.pages)} onChange={setPage} />
  </>;
}

function Standings({ rules, rows }: { rules: Rules; rows: readonly SeasonRow[] }) {
  const { me } = useStore(connection);
  // A season may hold matches of other games than the club's own.
  const lisas = traitsOf(rules).has_lisa || rows.some((row) => row.lisas);
  return <div class="paper club-standings">
    <table>
      <thead>
        <tr>
          <th scope="col">#</th>
          <th scope="col">{t("club.column.name")}</th>
          {FIGURES.filter((figure) => lisas || figure !== "lisas").map(
            (figure) => <th scope="col">
              <abbr title={tFor(rules.mode, `club.column.${figure}`)}>{tFor(rules.mode, `club.column.${figure}.short`)}</abbr>
            </th>,
          )}
        </tr>
      </thead>
      <tbody>
        {rows.map(
          (row) => <tr class={me && row.players.includes(me.player) ? "club-me" : ""}>
            <td>{row.rank}</td>
            <th scope="row">{row.names.map((name) => <bdi class="clipped">{namesInWords([name])}</bdi>)}</th>
            <td class="display">{row.wins}</td>
            <td>{row.played}</td>
            {lisas && <td>{row.lisas}</td>}
            <td>{row.difference > 0 ? `+${row.difference}` : `${row.difference}`.replace("-", "−")}</td>
          </tr>,
        )}
      </tbody>
    </table>
  </div>;
}

function Result({ mode, result, onStrike }: { mode: string; result: ClubResult; onStrike: ((match: string) => void) | null }) {
  const { match, tournament, at, sides, score, winner, lisa } = result;
  const about = [dayInWords(at), tournament && t("club.result.tournament"), lisa && tFor(mode, "club.result.lisa")];
  return <li class="club-result">
    <a class="entry" href={match ? `/m/${match}` : `/tournaments/${tournament}`}>
      <span class="entry-text">
        {sides.map(
          (names, side) => <span class={`club-side ${side === winner ? "club-won" : ""}`}>
            <bdi class="clipped">{namesInWords(names)}</bdi> <b>{score[side]}</b>
          </span>,
        )}
        <small class="muted">{about.filter(Boolean).join(" · ")}</small>
      </span>
    </a>
    {onStrike &&
      match &&
      !tournament &&
      <button class="button icon quiet" aria-label={t("club.strike")} onClick={() => onStrike(match)}><Icon name="close" /></button>}
  </li>;
}

function NewSeason({ after, act, onClose }: { after: number; act: Act; onClose(): void }) {
  // Fixed as the dialog opens, so that two admins who both press begin one season.
  const [season] = useState(after + 1);
  const [name, setName] = useState("");
  return <Dialog title={t("club.season.new")} onClose={onClose}>
    <Form action={t("club.season.begin")} onSubmit={() => act("POST /seasons", { body: { name, season } }).then(onClose)}>
      <p>{t("club.season.new.text")}</p>
      <Field label={t("club.column.name")} placeholder={t("club.season", { number: season })} maxLength={40} value={name} onChange={setName} />
    </Form>
  </Dialog>;
}
