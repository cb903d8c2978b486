/** Choosing one's face. */

import type { Face } from "../protocol";
import { bring } from "../app/lazy";
import { useStore } from "../app/store";
import { t } from "../i18n/index";
import { signedApi } from "../net/api";
import { connection } from "../net/connection";
import { explain } from "../net/refusal";
import { Action } from "../ui/action";
import { Dialog } from "../ui/dialog";
import { toast } from "../ui/toast";
import { useState } from "../view";
import { LOOKS, SKINS, portrait } from "./art";
import { known } from "./face";
import { learn } from "./fetching";

bring({ styles: ["faces/picker.css"], strings: ["faces"] });

const MIDDLE_SKIN = 3;

/** A row for a list of entries. */
export function FaceEntry() {
  const [open, setOpen] = useState(false);
  const { me } = useStore(connection);
  return me && <>
    <Action icon="user" label={t("faces.choose")} onClick={() => setOpen(true)} />
    {open && <Picker player={me.player} onClose={() => setOpen(false)} />}
  </>;
}

function Picker({ player, onClose }: { player: string; onClose(): void }) {
  const mine = useStore(known).faces[player];
  const [skin, setSkin] = useState(mine?.skin ?? MIDDLE_SKIN);
  function choose(face: Face | null) {
    const saved = face ? signedApi("PUT /api/me/face", { body: face }) : signedApi("DELETE /api/me/face");
    saved.then(
      () => {
        learn({ [player]: face });
        onClose();
      },
      (failure) => toast(failure.code === "quiet" ? t("faces.quiet") : explain(failure)),
    );
  }
  return <Dialog title={t("faces.choose")} onClose={onClose}>
    <div class="face-skins" role="group" aria-label={t("faces.skins")}>
      {SKINS.map((background, index) =>
        <button
          style={{ background }}
          aria-label={t("faces.skin", { number: index + 1 })}
          aria-pressed={skin === index + 1}
          onClick={() => setSkin(index + 1)}
        />,
      )}
    </div>
    <div class="face-looks">
      {(Object.keys(LOOKS) as Face["look"][]).map((look) =>
        <button aria-label={t(`faces.look.${look}`)} aria-pressed={mine?.look === look} onClick={() => choose({ look, skin })}>
          {portrait({ look, skin })}
        </button>,
      )}
    </div>
    {mine && <div class="dialog-actions"><button class="button quiet" onClick={() => choose(null)}>{t("faces.none")}</button></div>}
  </Dialog>;
}
