/** Passing an invitation on: the share sheet or WhatsApp, the clipboard, a QR code, or a code to read out. */

import { bring } from "../app/lazy";
import { t } from "../i18n/index";
import { useState } from "../view";
import { Dialog } from "./dialog";
import { Icon } from "./icon";
import { toast } from "./toast";

bring({ styles: ["ui/share.css"], strings: ["lobby"] });

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** @param near Inside an open dialog only its own elements can be selected. */
export async function copy(text: string, near: Element): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Plain http has no clipboard API.
    const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
    field.className = "share-source";
    near.after(field);
    field.focus();
    field.select();
    const copied = document.execCommand("copy");
    field.remove();
    if (near instanceof HTMLElement) near.focus();
    return copied;
  }
}

export function Code({ code }: { code: string }) {
  return <span class="share-code" translate={false}>
    <span class="sr-only">{[...code].join(" ")}</span>
    {[...code].map((letter) => <b aria-hidden="true">{letter}</b>)}
  </span>;
}

const whatsApp = (message: string, url: string) => `https://wa.me/?text=${encodeURIComponent(`${message} ${url}`)}`;

type Link = { path: string; message: string };

/** Sends a link in one tap: by the share sheet or, in a browser with none, by WhatsApp. */
export function SendLink({ path, message, label, look, onFailure }: Link & { label: string; look: string; onFailure?(): void }) {
  const url = location.origin + path;
  if (!navigator.share) {
    return <a class={`button ${look}`} href={whatsApp(message, url)} target="_blank" rel="noreferrer"><Icon name="send" />WhatsApp</a>;
  }
  const instead = onFailure ?? (() => open(whatsApp(message, url), "_blank", "noreferrer"));
  const share = () => navigator.share({ text: message, url }).catch((failure: Error) => failure.name === "AbortError" || instead());
  return <button type="button" class={`button ${look}`} onClick={share}><Icon name="share" />{label}</button>;
}

export function Share({ path, message, urgent = true }: Link & { urgent?: boolean }) {
  const [showing, setShowing] = useState(false);
  const url = location.origin + path;

  async function copyLink({ currentTarget }: { currentTarget: Element }) {
    if (await copy(url, currentTarget)) toast(t("share.copied"));
    else setShowing(true);
  }
  const main = urgent ? "share-main primary" : "share-main";
  return <>
    <div class="share">
      <SendLink path={path} message={message} label={t("share.send")} look={main} onFailure={() => setShowing(true)} />
      <button type="button" class="button icon" aria-label={t("share.copy")} onClick={copyLink}>
        <Icon name="copy" />
      </button>
      <button type="button" class="button icon" aria-label={t("share.qr")} onClick={() => setShowing(true)}>
        <Icon name="qr" />
      </button>
    </div>
    {showing &&
      <Dialog title={t("share.scan")} onClose={() => setShowing(false)}>
        <img class="share-qr" src={`/qr${path}`} alt={t("share.qr")} width="240" height="240" />
        <p class="share-link">{url}</p>
        {LOOPBACK.test(location.hostname) && <p class="muted">{t("share.loopback")}</p>}
      </Dialog>}
  </>;
}
