/** At a private table: its group's tally or, for its host, the offer to keep it as a group's. */

import type { Group, Snapshot } from "../protocol";
import { bring } from "../app/lazy";
import { t } from "../i18n/index";
import { signedApi } from "../net/api";
import { useApi } from "../net/use-api";
import { Dialog } from "../ui/dialog";
import { Field, Form } from "../ui/form";
import { Icon } from "../ui/icon";
import { Share } from "../ui/share";
import { useState } from "../view";

bring({ styles: ["rivals/rivals.css"], strings: ["rivals"] });

const LEADERS_SHOWN = 4;

export const groupName = ({ name }: { name: string }) => name || t("group.title");

export const GroupName = ({ value, onChange }: { value: string; onChange(name: string): void }) =>
  <Field label={t("group.name")} placeholder={t("group.name.example")} maxLength={40} autocomplete="off" value={value} onChange={onChange} />;

type Props = { snapshot: Snapshot; class?: string };

export function TableGroup({ snapshot, class: look = "" }: Props) {
  const { table, you, host, club, of_group: grouped } = snapshot;
  const [founding, setFounding] = useState(false);
  return <>
    {grouped && you !== null && <Tally snapshot={snapshot} class={look} again={founding} />}
    {!grouped && !club && you !== null && you === host &&
      <button type="button" class={`button ${look}`} onClick={() => setFounding(true)}><Icon name="table" />{t("group.keep")}</button>}
    {founding && <Founding table={table} onClose={() => setFounding(false)} />}
  </>;
}

function Tally({ snapshot: { table, match, status }, class: look, again: founding }: Props & { again: boolean }) {
  const following = { signed: true, again: `${match} ${status} ${founding}` };
  const own = useApi("GET /api/me/groups", {}, following).data?.groups.find((each) => each.table?.table === table);
  const group = useApi("GET /api/groups/{group}", own ? { group: own.group } : null, following).data;
  if (!group) return null;
  const leaders = group.members.filter(({ tally }) => tally.played).slice(0, LEADERS_SHOWN);
  return <a class={`button table-group ${look}`} href={`/groups/${group.group}`}>
    <Icon name="trophy" /><bdi>{groupName(group)}</bdi>
    {leaders.length > 0 && <small>{leaders.map(({ name, tally }, place) => <>{place > 0 && " · "}<bdi>{name}</bdi> <b>{tally.wins}</b></>)}</small>}
  </a>;
}

function Founding({ table, onClose }: { table: string; onClose(): void }) {
  const [name, setName] = useState("");
  const [group, setGroup] = useState<Group | null>(null);
  const found = () => signedApi("POST /api/groups", { body: { name, table } }).then(setGroup);
  return <Dialog title={group ? groupName(group) : t("group.keep")} onClose={onClose}>
    <p>{t(group ? "group.founded" : "group.about")}</p>
    {group
      ? <Share path={`/g/${group.group}`} message={t("group.message")} />
      : <Form action={t("group.found")} onSubmit={found}><GroupName value={name} onChange={setName} /></Form>}
  </Dialog>;
}
