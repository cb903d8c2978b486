/** The frame of an ordinary screen, and what it shows while its data is on the way. */

import type { Refusal } from "../net/refusal";
import type { Children } from "../view";
import type { IconName } from "./icon";
import { bring } from "../app/lazy";
import { Places } from "../app/places";
import { goBack } from "../app/router";
import { title as tabTitle } from "../app/title";
import { t } from "../i18n/index";
import { explain } from "../net/refusal";
import { Tile } from "../tiles/tile";
import { useEffect, useRef } from "../view";
import { Icon } from "./icon";

bring({ styles: ["ui/page.css"] });

interface PageProps {
  title: string;
  class?: string;
  /** One of the lasting places, which has their bar and no way back. */
  place?: boolean;
  onBack?(): void;
  backLabel?: string;
  tools?: Children;
  children: Children;
}

export function Page({ title, class: extra = "", place, onBack = goBack, backLabel, tools, children }: PageProps) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, []);
  useEffect(() => {
    tabTitle.set({ screen: title });
    return () => tabTitle.set({ screen: "" });
  }, [title]);
  return <>
    <div class="awning" />
    {place && <Places />}
    <main class={`page ${extra}`}>
      <header class="page-head">
        {!place &&
          <button class="button icon" aria-label={backLabel ?? t("back")} onClick={() => onBack()}>
            <Icon name="back" />
          </button>}
        <h1 class="sign" tabIndex={-1} ref={heading}>{title}</h1>
        {tools}
      </header>
      {children}
    </main>
  </>;
}

export function Awaiting({ answer: { failure, reload } }: { answer: { failure: Refusal | null; reload(): void } }) {
  if (!failure) return <div class="loading" aria-busy="true" />;
  return <Empty text={explain(failure)}>
    <button class="button" onClick={reload}>{t("retry")}</button>
  </Empty>;
}

export function Empty({ text, children }: { text: string; children?: Children }) {
  return <div class="page-empty">
    <Tile tile="0-0" lying />
    <p class="muted">{text}</p>
    {children}
  </div>;
}

export function Pager({ page, pages, onChange }: { page: number; pages: number; onChange(page: number): void }) {
  if (pages <= 1) return null;
  const step = (to: number, label: string, icon: IconName) => (
    <button class="button icon" data-repeats aria-label={label} disabled={to < 1 || to > pages} onClick={() => onChange(to)}>
      <Icon name={icon} />
    </button>
  );
  return <div class="pager">
    {step(page - 1, t("page.previous"), "back")}
    <span>{t("page.of", { page, pages })}</span>
    {step(page + 1, t("page.next"), "next")}
  </div>;
}
