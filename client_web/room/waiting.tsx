/** A private table before its match: seats, the invitation, the rules, and the host's powers. */

import type { Snapshot } from "../protocol";
import type { Setup } from "../rules/editor";
import type { Draft } from "../rules/options";
import { useGuestName } from "../account/name";
import { bring } from "../app/lazy";
import { InviteFriends } from "../friends/on-demand";
import { t } from "../i18n/index";
import { placeToGiveUp, report, takeSeat } from "../lobby/entering";
import { command, send } from "../net/connection";
import { listsMe, useTable } from "../net/table";
import { useApi } from "../net/use-api";
import { RivalriesHere, TableGroup } from "../rivals/on-demand";
import { ClockChoice, RulesEditor, clockFields } from "../rules/editor";
import { departures, withRoomFor } from "../rules/options";
import { HouseRules } from "../rules/summary";
import { ChatButton, useBubbles } from "../talk/chat";
import { Action } from "../ui/action";
import { Choice } from "../ui/choice";
import { Dialog } from "../ui/dialog";
import { Form, Switch } from "../ui/form";
import { Icon } from "../ui/icon";
import { useKept } from "../ui/kept";
import { Awaiting, Page } from "../ui/page";
import { Code, Share } from "../ui/share";
import { useState } from "../view";
import { Audience } from "./host-menu";
import { leave } from "./leaving";
import { inviteHasLapsed, inviteTo, seatsToAskFor, seatsToTake } from "./offer";
import { Ring, nameOf } from "./ring";
import { BOTS, SeatMenu, hasMenu } from "./seat-menu";
import { JoinButton, PairTallies, UpNext, Waitlist, WinnerStaysSwitch } from "./waitlist";

bring({ styles: ["room/room.css"] });

export function WaitingRoom({ snapshot }: { snapshot: Snapshot }) {
  const { table, you, seats, invite } = snapshot;
  const { presence } = useTable();
  const [open, setOpen] = useState<number | "rules" | null>(null);
  const [bot, setBot] = useKept(`bots.${table}`, "simple" as (typeof BOTS)[number]);
  const hosting = you !== null && you === snapshot.host;
  const host = snapshot.host === null ? null : seats[snapshot.host];
  const free = seats.filter((person) => !person).length;
  const alone = seats.filter((person) => person?.player).length === 1;
  const close = () => setOpen(null);

  const code = you === null ? inviteTo(snapshot) : undefined;
  const takeable = code ? seatsToTake(snapshot) : [];
  const name = useGuestName();

  async function sit(seat: number | null) {
    const place = await placeToGiveUp();
    if (!place || !code) return;
    await name.apply();
    await takeSeat(code, seat, place);
  }
  function onSeat(seat: number) {
    if (takeable.includes(seat)) return () => sit(seat).catch(report);
    return hasMenu(snapshot, seat) && (() => setOpen(seat));
  }
  function forGuest() {
    if (takeable.length) return <Form action={t("invite.sit")} beside={name.field} onSubmit={() => sit(null)} />;
    if (code && seatsToAskFor(snapshot).length) return <a class="button big" href={`/j/${code}`}>{t("invite.ask_any")}</a>;
    const stranded = you === null && !listsMe(snapshot) && inviteHasLapsed(snapshot);
    if (stranded) return <p class="room-wait" role="status">{t("room.code_changed")}</p>;
    return <p class="room-wait" role="status">{host && t("room.wait", { name: nameOf(host) })}</p>;
  }
  return (
    <Page title={t(snapshot.public ? "room.title.public" : "room.title")} class="wide" onBack={() => leave(snapshot)} backLabel={t("free.action")} tools={<ChatButton />}>
      <div class="stack columns">
        <div class="stack">
          <Ring
            table={snapshot}
            offline={presence.offline}
            says={useBubbles()}
            onSeat={onSeat}
          >
            {invite ? <><small>{t("room.code")}</small><Code code={invite} /></> : <small>{t("room.watching")}</small>}
          </Ring>
          {invite && <Share path={`/j/${invite}`} message={t("share.table")} urgent={alone} />}
          {!alone && <RivalriesHere snapshot={snapshot} />}
          <UpNext snapshot={snapshot} />
          <Waitlist snapshot={snapshot} />
          <JoinButton snapshot={snapshot} />
          {invite && <InviteFriends to="table" />}
          <PairTallies snapshot={snapshot} />
        </div>
        <div class="stack room-side">
          <HouseRules table={snapshot} onEdit={hosting ? () => setOpen("rules") : undefined} />
          {(!alone || snapshot.of_group) && <TableGroup snapshot={snapshot} />}
          {hosting &&
            <div class="entries">
              <div class="entry room-audience">
                <Icon name="table" />
                <Switch
                  label={t("room.public")}
                  hint={t("room.public.hint")}
                  value={snapshot.public}
                  onChange={(on) => send({ type: "table.configure", table, public: on })}
                />
              </div>
              <Action icon="shuffle" label={t("room.shuffle")} onClick={() => send({ type: "table.shuffle", table })} />
              <WinnerStaysSwitch snapshot={snapshot} />
              <Audience snapshot={snapshot} />
            </div>}
          {hosting &&
            free > 0 &&
            <Choice
              label={t("room.bots")}
              titled
              value={bot}
              onChange={setBot}
              options={BOTS.map((value) => ({ value, label: t(`bot.${value}`) }))}
            />}
          <div class="docked">
            {hosting
              ? <button class={`button big ${alone && free ? "" : "primary"}`} onClick={() => send({ type: "table.start", table, bot })}>
                  {free ? t("room.start_bots", { count: free }) : t("room.start")}
                </button>
              : forGuest()}
          </div>
        </div>
      </div>
      {typeof open === "number" &&
        open < seats.length &&
        <SeatMenu snapshot={snapshot} seat={open} onClose={close} />}
      {open === "rules" && hosting && <RulesDialog snapshot={snapshot} onClose={close} />}
    </Page>
  );
}

function RulesDialog({ snapshot, onClose }: { snapshot: Snapshot; onClose(): void }) {
  const answer = useApi("GET /api/rules", {});
  const catalogue = answer.data;
  const [edited, setRules] = useKept(`rules.${snapshot.table}`, null as Draft | null);
  const [turnMs, setTurnMs] = useKept(`clock.${snapshot.table}`, snapshot.turn_ms as Setup["turnMs"]);
  const rules = edited ?? (catalogue && departures(catalogue, snapshot.rules as Draft));

  const people = snapshot.seats.filter((seat) => seat?.player).length;

  async function save(setup: Setup) {
    const { table } = snapshot;
    await command({ type: "table.configure", table, rules: setup.rules, ...clockFields(setup) });
    close();
  }
  function close() {
    setRules(undefined);
    setTurnMs(undefined);
    onClose();
  }
  return <Dialog title={t("rules.edit")} onClose={close}>
    {catalogue && rules
      ? <Form action={t("save")} docked onSubmit={() => save({ rules, turnMs })}>
          <RulesEditor catalogue={catalogue} rules={rules} onChange={(draft) => setRules(withRoomFor(people, catalogue, draft))} />
          <ClockChoice usual={snapshot.turn_ms ?? "default"} value={turnMs} onChange={setTurnMs} />
        </Form>
      : <Awaiting answer={answer} />}
  </Dialog>;
}
