/** `/clubs/new` and `/clubs/:club/settings`: a club's name, who may join, and its house rules. */

import type { Catalogue, Club, ClubSettings } from "../protocol";
import type { Setup } from "../rules/editor";
import type { Draft } from "../rules/options";
import type { Children } from "../view";
import { Credentials } from "../account/credentials";
import { goBack, navigate } from "../app/router";
import { useStore } from "../app/store";
import { chosenMode } from "../home/mode";
import { t } from "../i18n/index";
import { report } from "../lobby/entering";
import { signedApi } from "../net/api";
import { connection } from "../net/connection";
import { useApi } from "../net/use-api";
import { ClockChoice, RulesEditor, clockFields } from "../rules/editor";
import { departures } from "../rules/options";
import { Choice } from "../ui/choice";
import { confirm } from "../ui/dialog";
import { Field, Form } from "../ui/form";
import { keep, useKept } from "../ui/kept";
import { Awaiting, Empty, Page } from "../ui/page";
import { useEffect } from "../view";
import { isAdmin, useClub } from "./source";

type Choices = Setup & Pick<Club, "name" | "description" | "admission">;

const draftKey = (id: string) => `club.${id}.form`;

export function NewClubScreen() {
  const { me } = useStore(connection);
  const answer = useApi("GET /api/rules", {});
  const initial: Choices = { name: "", description: "", admission: "open", rules: { mode: chosenMode() }, turnMs: "default" };
  async function found(body: ClubSettings) {
    const { club } = await signedApi("POST /api/clubs", { body });
    navigate(`/clubs/${club}`, { replace: true });
  }
  function content() {
    if (!me?.account) return <><p>{t("club.new.account")}</p><Credentials /></>;
    if (!answer.data) return <Awaiting answer={answer} />;
    return <ClubForm id="new" catalogue={answer.data} initial={initial} action={t("club.new")} onSubmit={found} />;
  }
  return <Page title={t("club.new")}>{content()}</Page>;
}

export function ClubSettingsScreen({ club: id }: { club: string }) {
  const { answer, club, act } = useClub(id);
  const rules = useApi("GET /api/rules", {});
  const leave = () => (history.state?.inside ? goBack() : navigate(`/clubs/${id}`, { replace: true }));
  // A draft outlasts a reload, but once the screen is left it must not pass for the settings.
  useEffect(() => () => keep(draftKey(id), undefined), [id]);

  async function erase() {
    const question = { title: t("club.delete"), text: t("club.delete.text"), action: t("club.delete"), danger: true };
    if (!(await confirm(question))) return;
    await signedApi("DELETE /api/clubs/{club}", { club: id });
    navigate("/clubs", { replace: true });
  }
  function content() {
    if (!club || !rules.data) return <Awaiting answer={club ? rules : answer} />;
    if (!isAdmin(club)) return <Empty text={t("error.not_allowed.not_club_admin")} />;
    const initial: Choices = {
      name: club.name,
      description: club.description,
      admission: club.admission,
      rules: departures(rules.data, club.rules as Draft),
      turnMs: club.clock ? (club.turn_ms ?? "default") : null,
    };
    const save = (body: ClubSettings) => act("PATCH", { body }).then(leave);
    return <ClubForm id={id} catalogue={rules.data} initial={initial} action={t("save")} onSubmit={save}>
      {club.role === "owner" &&
        <button type="button" class="button quiet club-danger" onClick={() => erase().catch(report)}>{t("club.delete")}</button>}
    </ClubForm>;
  }
  return <Page title={t("club.settings")} onBack={leave}>{content()}</Page>;
}

interface ClubFormProps {
  id: string;
  catalogue: Catalogue;
  initial: Choices;
  action: string;
  onSubmit(body: ClubSettings): Promise<unknown>;
  children?: Children;
}

function ClubForm({ id, catalogue, initial, action, onSubmit, children }: ClubFormProps) {
  const [changes, setChanges] = useKept(draftKey(id), {} as Partial<Choices>);
  const choices = { ...initial, ...changes };
  const bound = <Field extends keyof Choices>(field: Field) => ({
    value: choices[field],
    onChange: (value: Choices[Field]) => setChanges({ ...changes, [field]: value }),
  });
  async function submit() {
    const { name, description, admission, rules } = choices;
    await onSubmit({ name, description, admission, rules, turn_ms: null, ...clockFields(choices) });
    keep(draftKey(id), undefined);
  }
  const admissions = (["open", "approval"] as const).map((value) => ({ value, label: t(`club.admission.${value}`) }));
  return <Form action={action} docked onSubmit={submit}>
    <Field label={t("club.name")} required maxLength={60} autocomplete="off" {...bound("name")} />
    <Field label={t("club.description")} hint={t("club.description.hint")} maxLength={300} autocomplete="off" {...bound("description")} />
    <Choice label={t("club.admission")} titled look="rows" options={admissions} {...bound("admission")} />
    <h2>{t("rules.house")}</h2>
    <RulesEditor catalogue={catalogue} rules={choices.rules} onChange={bound("rules").onChange} />
    <ClockChoice usual="default" {...bound("turnMs")} />
    {children}
  </Form>;
}
