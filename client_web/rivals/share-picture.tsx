/** Sending a picture that the server draws: by the share sheet, or else from a dialog. */

import type { Children } from "../view";
import { bring } from "../app/lazy";
import { locale, t } from "../i18n/index";
import { explain } from "../net/refusal";
import { Dialog } from "../ui/dialog";
import { Icon } from "../ui/icon";
import { SendLink, copy } from "../ui/share";
import { toast } from "../ui/toast";
import { useState } from "../view";

bring({ styles: ["rivals/rivals.css"], strings: ["rivals"] });

/** `picture` is the PNG's address, and `path` that of the screen whose preview it is. */
export type Shared = { picture: string; path: string; message: string };
type Ready = Shared & { file: File | null };

/** Chats do not say which language they want a preview in, so the address does. */
const inMyLanguage = (address: string) => `${address}${address.includes("?") ? "&" : "?"}lang=${locale.value.language}`;

async function fetchPicture(shared: Shared): Promise<Ready> {
  const picture = inMyLanguage(shared.picture);
  const blob = await fetch(picture).then((answer) => (answer.ok ? answer.blob() : null)).catch(() => null);
  return { ...shared, picture, path: inMyLanguage(shared.path), file: blob && new File([blob], "dobleseis.png", { type: "image/png" }) };
}

/** What to give the share sheet, if this browser's takes a file. Some apps drop `url` beside one. */
function forTheSheet({ file, message, path }: Ready) {
  const data = file && { files: [file], text: `${message} ${location.origin}${path}` };
  return data && "canShare" in navigator && navigator.canShare(data) ? data : null;
}

/** Whether the sheet opened. A browser refuses it when the picture took too long after the tap. */
const openSheet = (data: ShareData) => navigator.share(data).then(() => true, (failure) => failure.name === "AbortError");

type Props = { what(): Shared | Promise<Shared>; class?: string; children: Children };

export function SharePicture({ what, class: look = "", children }: Props) {
  const [busy, setBusy] = useState(false);
  const [offered, setOffered] = useState<Ready | null>(null);

  async function share() {
    if (busy) return;
    setBusy(true);
    try {
      const ready = await fetchPicture(await what());
      const data = forTheSheet(ready);
      if (!(data && (await openSheet(data)))) setOffered(ready);
    } catch (failure) {
      toast(explain(failure));
    }
    setBusy(false);
  }
  return <>
    <button type="button" class={`button share-picture ${look}`} aria-busy={busy} onClick={share}>
      <Icon name="share" />{children}
    </button>
    {offered && <Offer ready={offered} onClose={() => setOffered(null)} />}
  </>;
}

function Offer({ ready, onClose }: { ready: Ready; onClose(): void }) {
  const { file, picture, path, message } = ready;
  const data = forTheSheet(ready);
  async function copyLink({ currentTarget }: { currentTarget: Element }) {
    toast((await copy(location.origin + path, currentTarget)) ? t("share.copied") : location.origin + path);
  }
  return <Dialog title={t("picture.share")} class="picture-offer" onClose={onClose}>
    {file ? <img src={picture} alt={message} width="1200" height="630" /> : <p>{t("picture.failed")}</p>}
    <div class="picture-ways">
      {data
        ? <button type="button" class="button primary" onClick={() => openSheet(data)}><Icon name="share" />{t("picture.send")}</button>
        : <SendLink path={path} message={message} label={t("picture.send")} look="primary" />}
      {file && <a class="button" href={picture} download={file.name}><Icon name="download" />{t("picture.save")}</a>}
      <button type="button" class="button" onClick={copyLink}><Icon name="copy" />{t("share.copy")}</button>
    </div>
  </Dialog>;
}
