/** Those in a club's results who are not its members, and joining two people who are one. */

import type { Club, ClubClaim, ClubPerson } from "../protocol";
import type { Act } from "./source";
import { LONGEST_NAME } from "../account/name";
import { useStore } from "../app/store";
import { t } from "../i18n/index";
import { report } from "../lobby/entering";
import { connection } from "../net/connection";
import { useSearch } from "../tournaments/search";
import { Action } from "../ui/action";
import { Avatar } from "../ui/avatar";
import { Dialog } from "../ui/dialog";
import { Field, Form, Select } from "../ui/form";
import { Icon } from "../ui/icon";
import { useState } from "../view";
import { dayInWords, isAdmin, isMember, useFollowed } from "./source";

const REFRESH_MS = 30_000;

export function usePeople(club: Club, act: Act) {
  const answer = useFollowed("GET /api/clubs/{club}/people", isMember(club) ? { club: club.club } : null, REFRESH_MS);
  const change: Act = (route, ...given) => act(route, ...given).finally(answer.reload);
  return { club, people: answer.data?.people ?? [], claims: answer.data?.claims ?? [], change };
}

type Known = ReturnType<typeof usePeople>;

/** Enough to tell two of one name apart. */
function about({ member, since, played, partner }: ClubPerson, people: readonly ClubPerson[]) {
  const usual = partner && people.find(({ person }) => person === partner);
  const mark = usual ? t("club.people.with", { name: usual.name }) : t("club.season.since", { from: dayInWords(since) });
  return `${member ? t("club.role.member") : mark} · ${t("club.people.played", { count: played })}`;
}

/** A claim is made far down a long list. */
const bringIntoView = (element: HTMLElement | null) => element?.scrollIntoView({ block: "nearest" });

/** What admins have to answer, and the answer to a member's own. */
export function Claims({ club, people, claims, change }: Known) {
  const { me } = useStore(connection);
  const nameOf = (id: string) => people.find(({ person }) => person === id)?.name ?? "";
  function claim({ player, claimant, person, declined }: ClubClaim) {
    const names = { member: nameOf(claimant), name: nameOf(person) };
    const end = () => change("DELETE /claims/{player}", { player }).catch(report);
    const grant = () => change("PUT /people/{person}/merge", { person, body: { into: claimant } }).catch(report);
    const answering = isAdmin(club) && !declined;
    return <div class="panel stack" key={player} ref={player === me?.player ? bringIntoView : undefined}>
      <p role="status">{t(answering ? "club.claim.asks" : declined ? "club.claim.declined" : "club.claim.waiting", names)}</p>
      <div class="dialog-actions">
        <button class="button" onClick={end}>{t(declined ? "club.declined.dismiss" : player === me?.player ? "club.withdraw" : "club.claim.decline")}</button>
        {answering && <button class="button primary" onClick={grant}>{t("club.claim.grant")}</button>}
      </div>
    </div>;
  }
  return <>{claims.map(claim)}</>;
}

export function OtherPeople(known: Known) {
  const { club, people } = known;
  const [chosen, setChosen] = useState<string | null>(null);
  const others = people.filter(({ member, merged_into: into, separable }) => !member && (!into || (separable && isAdmin(club))));
  const { shown, field, pager } = useSearch(others, ({ name }) => name);
  const subject = others.find(({ person }) => person === chosen);
  if (!others.length) return null;
  const mergedInto = (one: ClubPerson) => people.find(({ person }) => person === one.merged_into);
  function row(one: ClubPerson) {
    const into = mergedInto(one);
    return <li key={one.person}>
      <button class="entry" onClick={() => setChosen(one.person)}>
        <Avatar name={one.name} />
        <span class="entry-text">
          <bdi class="clipped">{one.name}</bdi>
          <small class="muted">{into ? t("club.people.counts_as", { name: into.name }) : about(one, people)}</small>
        </span>
        <Icon name="menu" />
      </button>
    </li>;
  }
  return <>
    <h2>{t("club.people")}</h2>
    <p class="muted club-hint">{t("club.people.text")}</p>
    {field}
    <ul class="entries">{shown.map(row)}</ul>
    {pager}
    {subject && <PersonMenu {...known} subject={subject} onClose={() => setChosen(null)} />}
  </>;
}

type MenuProps = Known & { subject: ClubPerson; onClose(): void };

function PersonMenu(props: MenuProps) {
  const { club, change, subject, onClose } = props;
  const [step, setStep] = useState<"merge" | "rename" | null>(null);
  const doing = (route: "DELETE /people/{person}" | "DELETE /people/{person}/merge" | "PUT /people/{person}/claim") => () =>
    change(route, { person: subject.person }).then(onClose, report);
  const typed = subject.player === null;
  function content() {
    if (step) return step === "merge" ? <Merging {...props} /> : <Renaming {...props} />;
    if (subject.merged_into) return <div class="entries"><Action icon="swap" label={t("club.people.separate")} onClick={doing("DELETE /people/{person}/merge")} /></div>;
    return <div class="entries">
      <Action icon="user" label={t("club.claim")} onClick={doing("PUT /people/{person}/claim")} />
      {isAdmin(club) && <Action icon="pair" label={t("club.people.merge")} onClick={() => setStep("merge")} />}
      {isAdmin(club) && typed && <Action icon="edit" label={t("club.people.rename")} onClick={() => setStep("rename")} />}
      {isAdmin(club) && typed && !subject.played && <Action icon="close" perilous label={t("club.people.remove")} onClick={doing("DELETE /people/{person}")} />}
    </div>;
  }
  return <Dialog title={subject.name} onClose={onClose}>{content()}</Dialog>;
}

function Merging({ people, change, subject, onClose }: MenuProps) {
  const [into, setInto] = useState("");
  const options = people
    .filter((one) => one !== subject && !one.merged_into)
    .map((one) => ({ value: one.person, label: `${one.name} · ${about(one, people)}` }));
  return <Form action={t("club.people.merge.do")} onSubmit={() => change("PUT /people/{person}/merge", { person: subject.person, body: { into } }).then(onClose)}>
    <Select label={t("club.people.merge.into")} value={into} options={options} onChange={setInto} />
    <p class="muted">{t("club.people.merge.text")}</p>
  </Form>;
}

function Renaming({ change, subject, onClose }: MenuProps) {
  const [name, setName] = useState(subject.name);
  return <Form action={t("save")} onSubmit={() => change("PATCH /people/{person}", { person: subject.person, body: { name } }).then(onClose)}>
    <Field label={t("club.column.name")} required maxLength={LONGEST_NAME} value={name} onChange={setName} />
  </Form>;
}
