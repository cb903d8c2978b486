import css from "@eslint/css";
import js from "@eslint/js";
import globals from "globals";
import ts from "typescript-eslint";
import { cssFloor } from "./scripts/lint/css.js";
import {
  NEWER_SYNTAX,
  newerCalls,
  newerGlobals,
  newerProperties,
} from "./scripts/lint/javascript.js";

/** Newer APIs that the client looks for before it uses them, and can do without. */
const OPTIONAL = ["canShare", "print", "pushManager", "requestPermission", "share", "showNotification", "togglePopover", "userActivation", "vibrate", "wakeLock"];

/** CSS that an older browser skips with no loss to play. */
const HARMLESS = [
  "accent-color",
  "container-type",
  "cursor",
  "forced-color-adjust",
  "forced-colors",
  "overscroll-behavior",
  "scrollbar-width",
  "text-wrap",
];

const TYPESCRIPT = "**/*.{ts,tsx}";

export default [
  {
    ignores: ["*", "!client_web/", "!scripts/", "!tests/", "!eslint.config.js", "client_web/*.d.ts"],
  },
  { linterOptions: { reportUnusedDisableDirectives: "error" } },
  { files: ["**/*.js", TYPESCRIPT], rules: js.configs.recommended.rules },
  { files: ["scripts/build/*.js", "tests/client_web/*.js"], languageOptions: { globals: globals.nodeBuiltin } },
  { files: ["tests/walk/*.js"], languageOptions: { globals: { ...globals.browser, walk: "readonly" } } },
  ...ts.configs.recommended.map((config) => ({ ...config, files: [TYPESCRIPT] })),
  {
    files: ["client_web/**/*.{ts,tsx}"],
    languageOptions: { globals: globals.browser, parserOptions: { lib: ["es2021", "dom"] } },
    rules: {
      "no-undef": "error",
      "no-restricted-globals": ["error", ...newerGlobals()],
      "no-restricted-properties": ["error", ...newerProperties(OPTIONAL)],
      "no-restricted-syntax": ["error", ...NEWER_SYNTAX, ...newerCalls()],
    },
  },
  {
    // These ask `canPush` first.
    files: ["client_web/push/*.{ts,tsx}"],
    rules: { "no-restricted-globals": ["error", ...newerGlobals().filter(({ name }) => name !== "Notification")] },
  },
  {
    // The build compiles it for ES5, and fails on syntax that it cannot.
    files: ["client_web/app/too-old.ts"],
    rules: { "no-var": "off" },
  },
  {
    files: ["client_web/**/*.css"],
    language: "css/css",
    plugins: { css, floor: { rules: { css: cssFloor } } },
    rules: {
      "css/no-empty-blocks": "error",
      "css/no-invalid-at-rules": "error",
      "floor/css": ["error", { harmless: HARMLESS }],
    },
  },
];
