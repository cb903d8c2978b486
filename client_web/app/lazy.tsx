/** Code, styles and strings that are fetched when first needed. */

import type { Children } from "../view";
import { loadStrings } from "../i18n/index";
import { useEffect, useState } from "../view";
import { fetchStyles } from "./packs";

const brought = new Map<string, Promise<unknown>>();

/**
 * Called at the top of a module, with the names written out, since the build reads them. A lazy
 * component is not drawn until all of it has arrived. Styles are paths under client_web/, and strings are areas.
 */
export function bring({ styles = [], strings = [] }: { styles?: string[]; strings?: string[] }) {
  for (const path of styles) start(path, fetchStyles);
  for (const area of strings) start(area, loadStrings);
}

function start(name: string, load: (name: string) => Promise<unknown>) {
  if (brought.has(name)) return;
  const loading = load(name);
  brought.set(name, loading);
  // A failure is for whoever awaits `whole`.
  loading.catch(() => {});
}

/** A module, once what it brings has arrived too. */
export async function whole<Module>(importing: Promise<Module>) {
  const module = await importing;
  await Promise.all(brought.values());
  return module;
}

/** A component that stands for the export `name` of a module not yet fetched. */
export function lazy<Name extends string, Module extends Record<Name, (props: never) => Children>>(
  load: () => Promise<Module>,
  name: Name,
) {
  type Props = Parameters<Module[Name]> extends [] ? object : Parameters<Module[Name]>[0] & object;
  let Loaded: ((props: Props) => Children) | null = null;
  const preload = async () => void (Loaded = (await whole(load()))[name] as (props: Props) => Children);

  function Lazy(props: Props) {
    const [outcome, setOutcome] = useState<{ failure?: unknown }>({});
    // Someone else's `preload` may end between this drawing and its effect, and redraws nothing.
    const drawnWhole = Loaded !== null;
    useEffect(() => {
      if (drawnWhole) return;
      preload().then(
        () => setOutcome({}),
        (failure) => setOutcome({ failure }),
      );
    }, []);
    if (outcome.failure) throw outcome.failure;
    return Loaded ? <Loaded {...props} /> : <div class="loading" aria-busy="true" />;
  }
  return Object.assign(Lazy, { preload });
}
