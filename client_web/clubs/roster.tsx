/** A club's people, and what its admins may do about them. */

import type { Club, ClubMember, RoleChange } from "../protocol";
import type { Act } from "./source";
import { useStore } from "../app/store";
import { t } from "../i18n/index";
import { report } from "../lobby/entering";
import { connection } from "../net/connection";
import { Action } from "../ui/action";
import { Avatar } from "../ui/avatar";
import { Dialog, confirm } from "../ui/dialog";
import { Icon } from "../ui/icon";
import { useState } from "../view";
import { Claims, OtherPeople, usePeople } from "./people";
import { isMember } from "./source";

export function Roster({ club, act }: { club: Club; act: Act }) {
  const { me } = useStore(connection);
  const [chosen, setChosen] = useState<string | null>(null);
  const known = usePeople(club, act);
  const applicants = club.roster.filter(({ role }) => role === "applicant");
  const members = club.roster.filter(isMember);
  const subject = members.find(({ player }) => player === chosen);

  const give = (player: string, role: RoleChange["role"]) =>
    act("PUT /members/{player}", { player, body: { role } }).catch(report);
  const remove = (player: string) => act("DELETE /members/{player}", { player }).catch(report);
  const mayManage = ({ role }: ClubMember) =>
    club.role === "owner" ? role !== "owner" : club.role === "admin" && role === "member";
  async function leave() {
    const question = { title: t("club.leave"), text: t("club.leave.text"), action: t("club.leave"), danger: true };
    if (me && (await confirm(question))) await remove(me.player);
  }

  const face = ({ player, name, role, account }: ClubMember) => <>
    <Avatar name={name} player={player} />
    <span class="entry-text">
      <bdi class="clipped">{name}</bdi>
      <small class="muted">
        {[player === me?.player && t("you"), role !== "applicant" && t(`club.role.${role}`), !account && t("club.guest")].filter(Boolean).join(" · ")}
      </small>
    </span>
  </>;
  const applicant = (one: ClubMember) => <li class="entry" key={one.player}>
    {face(one)}
    <button class="button icon" aria-label={t("club.refuse", { name: one.name })} onClick={() => remove(one.player)}>
      <Icon name="close" />
    </button>
    <button class="button icon primary" aria-label={t("club.admit", { name: one.name })} onClick={() => give(one.player, "member")}>
      <Icon name="check" />
    </button>
  </li>;
  const member = (one: ClubMember) => <li key={one.player}>
    {mayManage(one)
      ? <button class="entry" onClick={() => setChosen(one.player)}>{face(one)}<Icon name="menu" /></button>
      : <a class="entry" href={`/p/${one.player}`}>{face(one)}</a>}
  </li>;
  return <>
    {applicants.length > 0 &&
      <>
        <h2>{t("club.applicants", { count: applicants.length })}</h2>
        <ul class="entries">{applicants.map(applicant)}</ul>
      </>}
    <Claims {...known} />
    <h2>{t("club.members", { count: members.length })}</h2>
    <ul class="entries">{members.map(member)}</ul>
    <OtherPeople {...known} />
    {isMember(club) && club.role !== "owner" && <button class="button quiet club-danger" onClick={leave}>{t("club.leave")}</button>}
    {subject &&
      <MemberMenu
        member={subject}
        owning={club.role === "owner"}
        onRole={(role) => give(subject.player, role)}
        onRemove={() => remove(subject.player)}
        onClose={() => setChosen(null)}
      />}
  </>;
}

interface MemberMenuProps {
  member: ClubMember;
  owning: boolean;
  onRole(role: RoleChange["role"]): void;
  onRemove(): void;
  onClose(): void;
}

function MemberMenu({ member: { player, name, role, account }, owning, onRole, onRemove, onClose }: MemberMenuProps) {
  const doing = (action: () => void, question?: string) => async () => {
    onClose();
    const asked = question && { title: t(question), text: t(`${question}.text`, { name }), action: t(question), danger: true };
    if (!asked || (await confirm(asked))) action();
  };
  return <Dialog title={name} onClose={onClose}>
    {owning && !account && <p class="muted club-hint">{t("error.account_required.club_admin")}</p>}
    <div class="entries">
      <a class="entry" href={`/p/${player}`}><Icon name="user" /><span class="entry-text">{t("club.profile")}</span></a>
      {owning &&
        account &&
        <>
          <Action icon="shield" label={t(role === "admin" ? "club.demote" : "club.promote")} onClick={doing(() => onRole(role === "admin" ? "member" : "admin"))} />
          <Action icon="crown" label={t("club.hand_over")} onClick={doing(() => onRole("owner"), "club.hand_over")} />
        </>}
      <Action icon="leave" perilous label={t("club.remove")} onClick={doing(onRemove, "club.remove")} />
    </div>
  </Dialog>;
}
