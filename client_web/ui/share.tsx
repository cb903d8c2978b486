/** Passing an invitation on: the share sheet, the clipboard, a QR code, or a code to read out. */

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

export function Share({ path, message, urgent = true }: { path: string; message: string; urgent?: boolean }) {
  const [showing, setShowing] = useState(false);
  const url = location.origin + path;

  async function copyLink({ currentTarget }: { currentTarget: Element }) {
    if (await copy(url, currentTarget)) toast(t("share.copied"));
    else setShowing(true);
  }
  const unshared = (failure: Error) => failure.name === "AbortError" || setShowing(true);
  const sheet = "share" in navigator;
  const main = urgent ? "share-main primary" : "share-main";
  return <>
    <div class="share">
      {sheet &&
        <button type="button" class={`button ${main}`} onClick={() => navigator.share({ text: message, url }).catch(unshared)}>
          <Icon name="share" />{t("share.send")}
        </button>}
      <button type="button" class={`button ${sheet ? "icon" : main}`} aria-label={t("share.copy")} onClick={copyLink}>
        <Icon name="copy" />{!sheet && t("share.copy")}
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
