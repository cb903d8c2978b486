/** `/groups/new` and `/groups/:group/settings`: a group's name and rules, and its keeper's powers. */

import type { Catalogue, Group, GroupSettings } from "../protocol";
import type { Setup } from "../rules/editor";
import type { Draft } from "../rules/options";
import type { Children } from "../view";
import { useGuestName } from "../account/name";
import { goBack, navigate } from "../app/router";
import { chosenMode } from "../home/mode";
import { t } from "../i18n/index";
import { report } from "../lobby/entering";
import { signedApi, signedUnder } from "../net/api";
import { isMe } from "../net/lobby";
import { useApi } from "../net/use-api";
import { ClockChoice, RulesEditor, clockFields } from "../rules/editor";
import { departures } from "../rules/options";
import { Action } from "../ui/action";
import { confirm } from "../ui/dialog";
import { Form } from "../ui/form";
import { Icon } from "../ui/icon";
import { keep, useKept } from "../ui/kept";
import { Awaiting, Empty, Page } from "../ui/page";
import { useEffect } from "../view";
import { GroupName } from "./at-table";
import { Latest, isKeeper, useGroup } from "./screen";

type Choices = Setup & { name: string };

const DRAFT = "group.form";

export function NewGroupScreen() {
  const answer = useApi("GET /api/rules", {});
  const name = useGuestName();
  const initial: Choices = { name: "", rules: { mode: chosenMode() }, turnMs: "default" };
  async function found(body: GroupSettings) {
    await name.apply();
    const { group } = await signedApi("POST /api/groups", { body });
    navigate(`/groups/${group}`, { replace: true });
  }
  return <Page title={t("group.new")}>
    {answer.data
      ? <GroupForm catalogue={answer.data} initial={initial} action={t("group.found")} beside={name.field} onSubmit={found} />
      : <Awaiting answer={answer} />}
  </Page>;
}

export function GroupSettingsScreen({ group: link }: { group: string }) {
  const answer = useGroup(link);
  const rules = useApi("GET /api/rules", {});
  const group = answer.data;
  const leave = () => (history.state?.inside ? goBack() : navigate(`/groups/${link}`, { replace: true }));
  function content() {
    if (!group || !rules.data) return <Awaiting answer={group ? rules : answer} />;
    if (!isKeeper(group)) return <Empty text={t("error.not_allowed.not_keeper")} />;
    const turnMs = group.clock ? (group.turn_ms ?? "default") : null;
    const initial: Choices = { name: group.name, rules: departures(rules.data, group.rules as Draft), turnMs };
    const save = (body: GroupSettings) => signedApi("PATCH /api/groups/{group}", { group: link, body }).then(leave);
    return <GroupForm catalogue={rules.data} initial={initial} action={t("save")} onSubmit={save}>
      <Keeping group={group} reload={answer.reload} />
    </GroupForm>;
  }
  return <Page title={t("group.settings")} onBack={leave}>{content()}</Page>;
}

interface GroupFormProps {
  catalogue: Catalogue;
  initial: Choices;
  action: string;
  beside?: Children;
  onSubmit(body: GroupSettings): Promise<unknown>;
}

function GroupForm({ catalogue, initial, action, beside, onSubmit, children }: GroupFormProps & { children?: Children }) {
  const [changes, setChanges] = useKept(DRAFT, {} as Partial<Choices>);
  // A draft outlasts a reload, but not leaving the screen.
  useEffect(() => () => keep(DRAFT, undefined), []);
  const choices = { ...initial, ...changes };
  const change = (more: Partial<Choices>) => setChanges({ ...changes, ...more });
  const submit = () => onSubmit({ name: changes.name, rules: choices.rules, turn_ms: null, ...clockFields(choices) });
  return <>
    <Form action={action} docked beside={beside} onSubmit={submit}>
      <GroupName value={choices.name} onChange={(name) => change({ name })} />
      <RulesEditor catalogue={catalogue} rules={choices.rules} onChange={(rules) => change({ rules })} />
      <ClockChoice usual="default" value={choices.turnMs} onChange={(turnMs) => change({ turnMs })} />
    </Form>
    {children}
  </>;
}

function Keeping({ group, reload }: { group: Group; reload(): void }) {
  const act = signedUnder("/api/groups/{group}", { group: group.group });
  const asking = (title: string, text: string, action: string, change: () => Promise<unknown>) => () =>
    confirm({ title, text, action, danger: true }).then((sure) => (sure ? change().then(reload) : undefined)).catch(report);
  const renew = () => act("POST /link").then(({ group }) => navigate(`/groups/${group}`, { replace: true }));
  const others = group.members.filter((member) => !isMe(member));
  return <>
    {others.length > 0 && <h2>{t("group.members")}</h2>}
    <div class="entries">
      {others.map(({ player, name }) => {
        const label = t("group.remove", { name });
        return <Action icon="minus" label={label} onClick={asking(label, t("group.remove.text"), t("group.remove.action"), () => act("DELETE /members/{player}", { player }))} />;
      })}
      <Action icon="key" label={t("group.renew")} onClick={asking(t("group.renew"), t("group.renew.text"), t("group.renew"), renew)} />
    </div>
    {group.latest.length > 0 && <>
      <h2>{t("group.strike")}</h2>
      <div class="entries">
        {group.latest.map((each) =>
          <button class="entry" onClick={asking(t("group.strike"), t("group.strike.text"), t("group.strike.action"), () => act("DELETE /matches/{match}", { match: each.match }))}>
            <Icon name="minus" /><Latest group={group} match={each} />
          </button>)}
        <Action icon="close" label={t("group.clear")} perilous onClick={asking(t("group.clear"), t("group.clear.text"), t("group.clear"), () => act("DELETE /matches"))} />
      </div>
    </>}
  </>;
}
