/** Options for ESLint's `no-restricted-*` rules that refuse the JavaScript which the floor lacks. */

import globals from "globals";
import { data, lacking, partsOf } from "./floor.js";

const INTERFACES = [...partsOf(data.api), ...partsOf(data.javascript.builtins)];

/** Each method and property of the interfaces that the floor has. */
const MEMBERS = INTERFACES.filter(([, owner]) => !lacking(owner)).flatMap(([owner, feature]) =>
  partsOf(feature).map(([key, member]) => ({
    owner,
    name: key.replace(/_static$/, ""),
    missingIn: lacking(member),
  })),
);

/** The globals through which an interface is reached, where the names differ. */
const INSTANCES = {
  Crypto: ["crypto"],
  Document: ["document"],
  Navigator: ["navigator"],
  Screen: ["screen"],
  Window: ["window", "globalThis"],
};

/** @param {string} browsers */
const advice = (browsers) => `Missing in ${browsers}.`;

export function newerGlobals() {
  return [...INTERFACES, ...partsOf(data.api.Window)]
    .filter(([name]) => name in globals.browser || name in globals.builtin)
    .filter(([, feature]) => lacking(feature))
    .map(([name, feature]) => ({ name, message: advice(lacking(feature)) }));
}

/** ESLint knows no types, so a member is refused on any object only if its name says enough. */
const AT_FLOOR = new Set(MEMBERS.filter(({ missingIn }) => !missingIn).map(({ name }) => name));
const NEWER = MEMBERS.filter(({ missingIn }) => missingIn);

/** A single word, such as `turn` or `hand`, is as likely to be a field of the game's own. */
const isPlainWord = (/** @type {string} */ name) => /^[a-z]+$/.test(name);

/** @param {string[]} allowed */
export function newerProperties(allowed) {
  const onWindow = newerGlobals().map(({ name, message }) => ({
    object: "window",
    property: name,
    message,
  }));
  const members = NEWER.flatMap(({ owner, name, missingIn }) => {
    const refusal = { property: name, message: advice(missingIn) };
    if (!AT_FLOOR.has(name) && !isPlainWord(name)) return [refusal];
    const objects = INSTANCES[/** @type {keyof typeof INSTANCES} */ (owner)] ?? [owner];
    return objects.map((object) => ({ object, ...refusal }));
  });
  return distinct([...onWindow, ...members]).filter(({ property }) => !allowed.includes(property));
}

/** Calls of the newer methods of arrays and sets whose names are plain words, such as `.at()`. */
export function newerCalls() {
  return NEWER.filter(
    ({ owner, name }) => ["Array", "Set"].includes(owner) && isPlainWord(name),
  ).map(({ name, missingIn }) => ({
    selector: `CallExpression[callee.property.name="${name}"]`,
    message: `.${name}() is missing in ${missingIn}.`,
  }));
}

/**
 * ESLint refuses a list of options that holds one twice.
 * @template T
 * @param {T[]} options
 */
const distinct = (options) => [
  ...new Map(options.map((one) => [JSON.stringify(one), one])).values(),
];

/** Syntax that the floor lacks, and two attributes of HTML. */
export const NEWER_SYNTAX = [
  { selector: "Literal[regex.flags=/v/]", message: "The `v` flag needs Chrome 112 and Safari 17." },
  { selector: "Literal[regex.pattern=/\\(\\?[ims-]+:/]", message: "Flags inside a pattern need Chrome 125." },
  { selector: "VariableDeclaration[kind=/using/]", message: "`using` needs Chrome 134." },
  { selector: "StaticBlock", message: "Static blocks need Chrome 94 and Safari 16.4." },
  {
    selector: "BinaryExpression > PrivateIdentifier",
    message: "`#field in object` needs Chrome 91.",
  },
  {
    selector: ":matches(AwaitExpression, ForOfStatement[await=true]):not(:function *)",
    message: "Safari 15 fails on a module with a top-level await that is imported twice at once.",
  },
  {
    selector: "Literal[regex.pattern=/\\(\\?<[=!]/]",
    message: "Lookbehind needs Safari 16.4.",
  },
  {
    selector: "JSXAttribute[name.name=/^(inert|popovertarget)$/i]",
    message: "`inert` needs Chrome 102, and `popovertarget` Chrome 114.",
  },
];
