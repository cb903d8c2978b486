/** A piece of code to copy, which can also be selected by hand. */

import { bring } from "../app/lazy";
import { t } from "../i18n/index";
import { useEffect, useRef, useState } from "../view";
import { Icon } from "./icon";
import { copy } from "./share";

bring({ styles: ["ui/copyable.css"], strings: ["copyable"] });

export function Copyable({ label, text }: { label: string; text: string }) {
  const [copied, setCopied] = useState<boolean | null>(null);
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => button.current?.focus(), []);
  return <div class="stack copyable">
    <p>{label}</p>
    <code translate={false}>{text}</code>
    <button class="button primary" ref={button} onClick={({ currentTarget }) => copy(text, currentTarget).then(setCopied)}>
      <Icon name={copied ? "check" : "copy"} /><span aria-live="polite">{t(copied ? "copyable.done" : "copyable.copy")}</span>
    </button>
    {copied === false && <p role="alert">{t("copyable.failed")}</p>}
  </div>;
}

/** For a dialog: the code that puts some standings in a frame on another site. */
export function EmbedCode({ path, title }: { path: string; title: string }) {
  const frame = document.createElement("iframe");
  const attributes = { src: `${location.origin}/embed${path}`, title, width: "100%", height: "480" };
  for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, value);
  return <Copyable label={t("embed.text")} text={frame.outerHTML} />;
}
