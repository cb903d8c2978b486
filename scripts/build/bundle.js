/** Turns client_web/ into the files that a node serves. The same source gives the same bytes. */

import { readFileSync, readdirSync } from "node:fs";
import { isAbsolute, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import * as esbuild from "esbuild";
import { rolldown } from "rolldown";
import { FIRST_SCREEN, PACKS } from "./packs.js";

export const PROJECT = fileURLToPath(new URL("../..", import.meta.url));
export const SOURCE = join(PROJECT, "client_web");

const BROWSERS = ["chrome90", "firefox98", "ios15.4", "safari15.4"];
const LANGUAGES = ["es", "pt", "en"];
const FONT = "fonts/lilita-one.woff2";
const LICENCES = {
  Preact: "node_modules/preact/LICENSE",
  "Lilita One": "client_web/styles/fonts/lilita-one.LICENSE.txt",
};

const read = (path) => readFileSync(join(SOURCE, path));
const pathOf = (id) => relative(SOURCE, id).replaceAll(sep, "/");

/** @returns {Promise<Map<string, string | Uint8Array>>} Each file's content, by its name. */
export async function bundle() {
  // The scripts must know where styles and strings went, which depends on how the scripts were cut.
  const brought = broughtBy(await scripts({}, { minify: false }));
  const packOf = Object.fromEntries(
    [...brought].flatMap(([pack, { styles, strings }]) => [...styles, ...strings].map((name) => [name, pack])),
  );
  const chunks = await scripts(packOf, { minify: true });

  const files = new Map(chunks.map((chunk) => [chunk.fileName, chunk.code]));
  for (const [pack, { styles, strings }] of brought) {
    if (styles.length) files.set(`${pack}.css`, await styleSheet(styles));
    for (const language of strings.length ? LANGUAGES : []) {
      files.set(`${pack}.${language}.js`, await stringsModule(strings, language));
    }
  }
  files.set("packs.json", `${JSON.stringify(needsOf(chunks), null, 2)}\n`);
  files.set("screens.json", `${JSON.stringify(screenPaths(), null, 2)}\n`);
  files.set("words.json", `${JSON.stringify(await serversWords(), null, 2)}\n`);
  files.set("too-old.js", await plainScript("app/too-old.ts", "es5"));
  files.set("service-worker.js", await plainScript("service-worker.ts", BROWSERS));
  files.set("licences.txt", licences());
  files.set(FONT, read(`styles/${FONT}`));
  const icons = readdirSync(join(SOURCE, "icons")).filter((name) => !name.startsWith("."));
  for (const path of ["index.html", "app.webmanifest", ...icons.map((name) => `icons/${name}`)]) {
    files.set(path, read(path));
  }
  return files;
}

async function scripts(packOf, { minify }) {
  const build = await rolldown({
    cwd: PROJECT,
    input: { main: join(SOURCE, "main.tsx") },
    preserveEntrySignatures: false,
    transform: { target: BROWSERS },
    checks: { ineffectiveDynamicImport: false, pluginTimings: false },
    onLog(level, log, report) {
      report(level === "warn" ? "error" : level, log);
    },
    plugins: [
      {
        name: "built:packs",
        resolveId: { filter: { id: /^built:packs$/ }, handler: (id) => id },
        load: { filter: { id: /^built:packs$/ }, handler: () => `export const PACK_OF = ${JSON.stringify(packOf)};` },
      },
    ],
  });
  const groups = Object.entries(PACKS).map(([name, starts]) => ({
    name,
    test: (id) => starts.some((start) => pathOf(id).startsWith(start)),
  }));
  const { output } = await build.generate({
    chunkFileNames: "[name].js",
    codeSplitting: { groups },
    minify,
    // So that an edit to one pack leaves the others as they were.
    minifyInternalExports: false,
  });
  await build.close();
  return output;
}

/** For each pack, the packs that it cannot run without, and then itself. */
function needsOf(chunks) {
  const needs = (chunk) => [...chunks.filter((other) => chunk.imports.includes(other.fileName)).flatMap(needs), chunk.name];
  return Object.fromEntries(chunks.map((chunk) => [chunk.name, [...new Set(needs(chunk))]]));
}

/** The paths at which the server must give the page, as it writes them. */
function screenPaths() {
  const keys = read("app/routes.ts").toString().matchAll(/^ {2}"(\/[^"]*)":/gm);
  return [...keys].map(([, path]) => path.replace(/:(\w+)/g, "{$1}"));
}

/** The styles and strings of each pack, in the order in which its modules `bring` them. */
function broughtBy(chunks) {
  const placed = new Set();
  const unplaced = (names) => names.filter((name) => !placed.has(name) && placed.add(name));
  const packs = new Map();
  for (const pack of Object.keys(PACKS)) {
    const modules = chunks.find((chunk) => chunk.name === pack)?.moduleIds ?? [];
    const given = pack === "main" ? FIRST_SCREEN : [];
    const names = unplaced([...given, ...modules.filter(isAbsolute).flatMap(namesBrought)]);
    packs.set(pack, {
      styles: names.filter((name) => name.endsWith(".css")),
      strings: names.filter((name) => !name.endsWith(".css")),
    });
  }
  return packs;
}

function namesBrought(id) {
  const calls = readFileSync(id, "utf8").match(/\bbring\(\{[^)]*\}\);/g) ?? [];
  return calls.flatMap((call) => [...call.matchAll(/"([^"]+)"/g)].map(([, name]) => name));
}

async function styleSheet(paths) {
  const { outputFiles } = await esbuild.build({
    stdin: { contents: paths.map((path) => `@import "./${path}";`).join("\n"), loader: "css", resolveDir: SOURCE },
    bundle: true,
    external: [FONT],
    minify: true,
    target: BROWSERS,
    write: false,
  });
  return outputFiles[0].text;
}

async function stringsOf(area, language) {
  // By content, since Node would remember a file's first version while `npm run dev` watches.
  const source = read(`i18n/${area}/${language}.ts`).toString("base64");
  return (await import(`data:text/javascript;base64,${source}`)).default;
}

/** The server's own strings, and those that it shares with screens, by language. */
async function serversWords() {
  const games = /^(mode\.|learn\.title$|learn\.\w+\.about$|table\.(lisas?|love|program|bonus\.\w+|batida\.\w+)(\.\w+)?$)/;
  const standings = /^(tour\.column\.|club\.season(\.none)?$)/;
  const words = {};
  for (const language of LANGUAGES) {
    const areas = await Promise.all(["shell", "learn", "table", "tournaments", "clubs"].map((area) => stringsOf(area, language)));
    const shared = areas.flatMap(Object.entries).filter(([key]) => games.test(key) || standings.test(key));
    words[language] = { ...Object.fromEntries(shared), ...(await stringsOf("server", language)) };
  }
  return words;
}

async function stringsModule(areas, language) {
  const strings = {};
  for (const area of areas) strings[area] = await stringsOf(area, language);
  return `export default ${JSON.stringify(strings)};\n`;
}

async function plainScript(path, target) {
  return (await esbuild.transform(read(path), { loader: "ts", minify: true, target })).code;
}

function licences() {
  const texts = Object.entries(LICENCES).map(([name, path]) => `${name}\n\n${readFileSync(join(PROJECT, path), "utf8")}`);
  return `The web client includes these works.\n\n${texts.join("\n\n")}`;
}
