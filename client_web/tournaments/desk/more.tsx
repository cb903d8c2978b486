/** The desk's rarer acts, and the helpers. */

import type { DeskDialog, DialogProps } from "./desk";
import { navigate } from "../../app/router";
import { t } from "../../i18n/index";
import { signedApi } from "../../net/api";
import { isMe } from "../../net/lobby";
import { Action } from "../../ui/action";
import { EmbedCode } from "../../ui/copyable";
import { Dialog } from "../../ui/dialog";
import { Field, Form } from "../../ui/form";
import { Icon } from "../../ui/icon";
import { toast } from "../../ui/toast";
import { useState } from "../../view";
import { useRole } from "../role";
import { change, notFoundMeans, pagePath } from "../source";
import { namesInWords } from "../words";
import { Act } from "./acts";
import { PasteDialog } from "./paste";

export function MoreDialog({ tournament, onOpen, onClose }: DialogProps & { onOpen(dialog: DeskDialog): void }) {
  const path = pagePath(tournament);
  const { controls, settings } = tournament;
  const round = controls.take_back;
  const role = useRole();
  const live = tournament.status !== "finished";
  async function erase() {
    await signedApi("DELETE /api/tournaments/{tournament}", { tournament: tournament.tournament });
    navigate("/tournaments", { replace: true });
  }
  return <Dialog title={t("desk.title")} onClose={onClose}>
    <div class="entries">
      {controls.add_entrants && settings.venue === "in_person" && <Action icon="plus" label={t("desk.add")} onClick={() => onOpen(PasteDialog)} />}
      <a class="entry" href={`${path}/projector`}><Icon name="eye" />{t("tour.projector")}</a>
      <a class="entry" href={`${path}/print`}><Icon name="sheet" />{t("tour.print")}</a>
      <Action icon="share" label={t("embed.title")} onClick={() => onOpen(EmbedDialog)} />
      <a class="entry" href={`${path}/settings`}><Icon name="settings" />{t("desk.settings")}</a>
      <Action icon="pair" label={t("desk.helpers")} onClick={() => onOpen(HelpersDialog)} />
      <a class="entry" href={`/tournaments/new?copy=${tournament.tournament}`}><Icon name="copy" />{t("tour.again")}</a>
      {live &&
        <Act
          icon="qr"
          label={t("desk.pads.renew")}
          warning={t("desk.pads.renew.text")}
          run={() => change(tournament, "POST /pads").then(() => toast(t("tour.act.pads_renewed")))}
          onDone={onClose}
        />}
      {round !== null &&
        <Act
          icon="first"
          label={settings.by_date ? t("desk.take_back.by_date") : t("desk.take_back", { round })}
          warning={t("desk.take_back.text")}
          run={() => change(tournament, "DELETE /rounds/{round}", { round })}
          onDone={onClose}
        />}
      {controls.finish &&
        <Act icon="trophy" label={t("desk.finish")} warning={t("desk.finish.text")} run={() => change(tournament, "POST /finish")} onDone={onClose} />}
      {controls.delete && role === "organiser" && <Act icon="close" label={t("desk.delete")} warning={t("desk.delete.text")} run={erase} />}
    </div>
  </Dialog>;
}

function EmbedDialog({ tournament, onClose }: DialogProps) {
  return <Dialog title={t("embed.title")} onClose={onClose}>
    <EmbedCode path={pagePath(tournament)} title={tournament.settings.name} />
  </Dialog>;
}

function HelpersDialog({ tournament, onClose }: DialogProps) {
  const [username, setUsername] = useState("");
  const owner = useRole() === "organiser";
  const add = () =>
    change(tournament, "POST /helpers", { body: { username: username.trim() } }).then(
      () => setUsername(""),
      notFoundMeans("helper"),
    );
  return <Dialog title={t("desk.helpers")} onClose={onClose}>
    <div class="stack">
      <p class="muted">{t("desk.helpers.text")}</p>
      <div class="entries">
        {tournament.helpers.map(({ player, name }) =>
          player && (owner || isMe({ player }))
            ? <Act
                key={player}
                icon="close"
                label={owner ? t("desk.helpers.remove", { name: namesInWords([name]) }) : t("desk.helpers.step_down")}
                run={() => change(tournament, "DELETE /helpers/{player}", { player })}
              />
            : <div class="entry"><Icon name="user" /><bdi>{namesInWords([name])}</bdi></div>,
        )}
      </div>
      {owner &&
        <Form action={t("desk.helpers.add")} onSubmit={add}>
          <Field label={t("desk.helpers.name")} required autocomplete="off" value={username} onChange={setUsername} />
        </Form>}
    </div>
  </Dialog>;
}
