/** The linter refuses what the oldest supported browsers lack, and passes what they have. */

import assert from "node:assert/strict";
import test from "node:test";
import { ESLint } from "eslint";

const eslint = new ESLint();

async function complaints(kind, source) {
  const [result] = await eslint.lintText(source, { filePath: `client_web/sample.${kind}` });
  return result.messages.map(({ message }) => message).join("\n");
}

const REFUSED = {
  css: {
    "a { height: 100dvh }": /dvh is missing in Chrome 90/,
    "a { --tall: 5svh }": /svh is missing/,
    "a { --tall: 5vh; --tall: 5dvh }": /dvh is missing/,
    "a { height: 9vh; height: calc(9dvh - var(--bar)) }": /dvh is missing/,
    "a { width: 5cqw }": /cqw is missing/,
    "a { translate: 0 2px }": /translate is missing in Chrome 90/,
    "@keyframes pop { to { scale: 2 } }": /scale is missing/,
    "a { mask: none }": /Put -webkit-mask before it/,
    "a { user-select: none }": /Safari on iOS 15.4. Put -webkit-user-select/,
    "a { overflow: clip }": /clip is missing in Safari/,
    "a { color: color-mix(in srgb, red, blue) }": /color-mix\(\) is missing/,
    "a { display: flex; align-items: end }": /Write flex-end/,
    "a:has(b) { top: 0 }": /:has is missing/,
    "a { b { top: 0 } }": /Nesting is missing/,
    "@container (max-height: 9px) { a { top: 0 } }": /@container is missing/,
    "@media (width > 9px) { a { top: 0 } }": /range in a query is missing/,
  },
  tsx: {
    "[1].at(-1);": /\.at\(\) is missing in Chrome 90/,
    "Object.hasOwn({}, 'a');": /hasOwn.*Chrome 90/,
    "[1].findLast(Boolean);": /findLast/,
    "[1].toSorted();": /toSorted/,
    "structuredClone({});": /structuredClone/,
    "window.requestIdleCallback(Boolean);": /Safari on iOS 15.4/,
    "crypto.randomUUID();": /randomUUID/,
    "AbortSignal.timeout(1);": /AbortSignal.timeout/,
    "document.body.checkVisibility();": /checkVisibility/,
    "new Intl.Segmenter();": /Segmenter/,
    "export class A { static {} }": /Static blocks/,
    "await 1;": /top-level await/,
    "/(?<=a)b/.test('');": /Lookbehind/,
    "/a/v.test('');": /`v` flag/,
    "/(?i:a)b/.test('');": /Flags inside a pattern/,
    "export const a = <p inert />;": /`inert` needs/,
    "export const a: any = 1;": /Unexpected any/,
    "undeclared();": /not defined/,
  },
};

const PASSED = {
  css: [
    "a { height: 100vh; height: 100dvh }",
    "@supports (height: 1dvh) { a { --dvh: 1dvh } }",
    "a { height: calc(100 * var(--dvh)); transform: translate(0, 2px) rotate(2deg) }",
    "a { -webkit-mask: none; mask: none }",
    "a:is(b, :focus-visible) { display: grid; align-items: end; inset: 0; gap: 1px }",
  ],
  tsx: [
    "export const when = (match) => match.at ?? match.turn;",
    "export class A { #b = 1; c = async () => await this.#b; }",
    "document.querySelector('dialog')?.showModal();",
  ],
};

for (const kind of ["css", "tsx"]) {
  for (const [source, reason] of Object.entries(REFUSED[kind]))
    test(`refused: ${source}`, async () => assert.match(await complaints(kind, source), reason));
  for (const source of PASSED[kind])
    test(`passed: ${source}`, async () => assert.equal(await complaints(kind, source), ""));
}
