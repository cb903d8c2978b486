/** `/tournaments/new`, which `?copy=ID` fills from another, and `/tournaments/:tournament/settings`. */

import type { Catalogue, Tournament } from "../protocol";
import type { Draft } from "./draft";
import { Credentials } from "../account/credentials";
import { lastOf } from "../app/builtins";
import { address, navigate } from "../app/router";
import { useStore } from "../app/store";
import { chosenMode } from "../home/mode";
import { t } from "../i18n/index";
import { signedApi } from "../net/api";
import { connection } from "../net/connection";
import { useApi } from "../net/use-api";
import { Form } from "../ui/form";
import { useKept } from "../ui/kept";
import { Awaiting, Empty, Page } from "../ui/page";
import { DEFAULTS, bodyOf, draftOf } from "./draft";
import { useRoleIn } from "./role";
import { SettingsFields } from "./settings-form";
import { change, pagePath } from "./source";

export function NewTournamentScreen() {
  const { me, link } = useStore(connection);
  const copy = useStore(address).query.get("copy");
  const rules = useApi("GET /api/rules", {});
  const model = useApi("GET /api/tournaments/{tournament}", copy ? { tournament: copy } : null);
  function body() {
    if (!me && link === "connecting") return <div class="loading" aria-busy="true" />;
    if (!me?.account) return <><p>{t("desk.new.account")}</p><Credentials /></>;
    if (!rules.data) return <Awaiting answer={rules} />;
    if (copy && !model.data) return <Awaiting answer={model} />;
    return <NewForm catalogue={rules.data} model={model.data} />;
  }
  return <Page title={t("tour.new")} class="tour">{body()}</Page>;
}

function NewForm({ catalogue, model }: { catalogue: Catalogue; model: Tournament | null }) {
  const first: Draft = model ? { ...draftOf(catalogue, model.settings), starts_at: null } : { ...DEFAULTS, rules: { mode: chosenMode() } };
  const [draft, setDraft] = useKept(`tournament.draft.${model?.tournament ?? ""}`, first);
  async function create() {
    const made = await signedApi("POST /api/tournaments", { body: { ...bodyOf(draft), copy_of: model?.tournament } });
    navigate(pagePath(made), { replace: true });
    setDraft(undefined);
  }
  return <Form action={t("desk.new.action")} docked onSubmit={create}>
    {model?.club && <WhoseCopy model={model} />}
    <SettingsFields catalogue={catalogue} draft={draft} onChange={setDraft} />
  </Form>;
}

function WhoseCopy({ model }: { model: Tournament }) {
  const role = useRoleIn(model);
  return role === undefined ? null : <p class="muted">{t(role === "organiser" ? "desk.new.of_club" : "desk.new.not_of_club")}</p>;
}

export function TournamentSettingsScreen({ tournament: id }: { tournament: string }) {
  const rules = useApi("GET /api/rules", {});
  const answer = useApi("GET /api/tournaments/{tournament}", { tournament: id });
  const tournament = answer.data;
  function body() {
    if (!tournament) return <Awaiting answer={answer} />;
    if (!rules.data) return <Awaiting answer={rules} />;
    return <ChangeForm catalogue={rules.data} tournament={tournament} />;
  }
  return <Page title={t("desk.settings")} class="tour">{body()}</Page>;
}

function ChangeForm({ catalogue, tournament }: { catalogue: Catalogue; tournament: Tournament }) {
  const role = useRoleIn(tournament);
  const saved = draftOf(catalogue, tournament.settings);
  const [edits, setEdits] = useKept(`tournament.edit.${tournament.tournament}`, {} as Partial<Draft>);
  const draft = { ...saved, ...edits };
  /** Only these are kept and sent, so that what a helper changes meanwhile is not undone. */
  const changesIn = (settings: object) =>
    Object.fromEntries(Object.entries(settings).filter(([name, value]) => JSON.stringify(value) !== JSON.stringify(Object(saved)[name])));
  async function save() {
    const changes = changesIn(bodyOf(draft));
    // Left to itself, the server drops the stages' own goals when that of the rules changes.
    if (changes.rules) changes.stages = draft.stages;
    if (Object.keys(changes).length) await change(tournament, "PATCH", { body: changes });
    navigate(pagePath(tournament), { replace: true });
    setEdits(undefined);
  }
  if (role === undefined) return <div class="loading" aria-busy="true" />;
  if (!role) return <Empty text={t("error.not_allowed.not_organiser")} />;
  const paired = lastOf(tournament.rounds)?.stage_number ?? 0;
  return <Form action={t("save")} docked onSubmit={save}>
    {paired > 0 && <p class="muted">{t("desk.settings.fixed")}</p>}
    <SettingsFields {...{ catalogue, draft, paired }} onChange={(next) => setEdits(changesIn(next))} />
  </Form>;
}
