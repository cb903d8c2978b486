/** Fetches the built files. A pack is a script, a style sheet, and strings in each language. */

import { PACK_OF } from "built:packs";

const sheets = new Map<string, Promise<unknown>>([["main", Promise.resolve()]]);

const urlOf = (file: string) => new URL(file, import.meta.url).href;

/** @param path A style sheet, under client_web/. */
export function fetchStyles(path: string) {
  const pack = PACK_OF[path];
  const sheet = sheets.get(pack) ?? addSheet(`${pack}.css`);
  sheets.set(pack, sheet);
  return sheet;
}

function addSheet(file: string) {
  const link = document.createElement("link");
  link.rel = "stylesheet";
  link.href = urlOf(file);
  document.head.append(link);
  return new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = () => reject(new Error(`${file} did not load`));
  });
}

export async function fetchStrings(area: string, language: string): Promise<Record<string, string>> {
  const url = urlOf(`${PACK_OF[area]}.${language}.js`);
  return (await import(url)).default[area];
}

/**
 * Gets a pack into the browser's cache. Unlike an import, this runs nothing, and a failure is not
 * held against the next try.
 */
export function fetchAhead(pack: string, language: string) {
  const files = [`${pack}.js`, `${pack}.css`, `${pack}.${language}.js`];
  return Promise.allSettled(files.map(async (file) => (await fetch(urlOf(file))).text()));
}
