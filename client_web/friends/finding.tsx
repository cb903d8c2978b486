/** Finding someone to add: by name, or by a personal link. `/f/:player` is where that link leads. */

import type { Contact } from "../protocol";
import type { Children } from "../view";
import { LONGEST_NAME, useGuestName } from "../account/name";
import { navigate } from "../app/router";
import { useStore } from "../app/store";
import { t } from "../i18n/index";
import { connection } from "../net/connection";
import { Refusal } from "../net/refusal";
import { useApi } from "../net/use-api";
import { Avatar } from "../ui/avatar";
import { Field, Form } from "../ui/form";
import { Notice } from "../ui/notice";
import { Awaiting, Page } from "../ui/page";
import { Share } from "../ui/share";
import { useEffect, useState } from "../view";
import { asPlayer, befriend, useRelations } from "./lists";

export function Search({ row }: { row(who: Contact, note?: string): Children }) {
  const [name, setName] = useState("");
  const [found, setFound] = useState<Contact[] | null>(null);
  async function search() {
    const answer = await asPlayer("GET /api/me/search", { name }).catch((failure) => {
      // A name with no letter or digit is nobody's.
      if (failure instanceof Refusal && failure.code === "bad_message") return { players: [] };
      throw failure;
    });
    setFound(answer.players);
  }
  const field = <Field
    label={t("friends.search.label")}
    type="search"
    required
    autocomplete="off"
    maxLength={LONGEST_NAME}
    value={name}
    onChange={setName}
  />;
  return <div class="panel stack contacts-search" role="search">
    <Form action={t("friends.search")} beside={field} onSubmit={search} />
    <div role="status">
      {found?.length === 0 && <p class="muted">{t("friends.search.none")}</p>}
      {Boolean(found?.length) && <div class="entries">{found?.map((who) => row(who, who.account ? undefined : t("friends.guest")))}</div>}
    </div>
  </div>;
}

export function OwnLink() {
  const { me } = useStore(connection);
  const name = useGuestName();
  return <section class="panel stack" aria-label={t("friends.link")}>
    <h2>{t("friends.link")}</h2>
    <p class="muted">{t("friends.link.text")}</p>
    {me
      ? <Share path={`/f/${me.player}`} message={t("friends.link.message")} urgent={false} />
      : <Form action={t("friends.link.make")} onSubmit={name.apply}>{name.field}</Form>}
  </section>;
}

export function FriendLinkScreen({ player }: { player: string }) {
  const answer = useApi("GET /api/players/{player}", { player });
  const owner = answer.data;
  const mine = useStore(connection).me?.player === player;
  const relation = useRelations()?.(player);
  const name = useGuestName();
  const settled = mine || relation === "friend" || relation === "sent";
  useEffect(() => void (settled && navigate("/friends", { replace: true })), [settled]);

  if (answer.failure?.code === "not_found") return <Notice title={t("missing.title")} text={t("error.not_found.player")} />;
  if (!owner || settled) return <Page title={t("friends.title")}><Awaiting answer={answer} /></Page>;
  return <Page title={t("friends.title")}>
    <div class="felt contact-card">
      <Avatar name={owner.name} player={player} />
      <h2 class="clipped"><bdi>{owner.name}</bdi></h2>
    </div>
    <p class="centred">{t("friends.link.opened", { name: owner.name })}</p>
    <Form action={t(relation === "received" ? "friends.accept.long" : "friends.add.long")} onSubmit={() => name.apply().then(() => befriend(owner))}>
      {name.field}
    </Form>
  </Page>;
}
