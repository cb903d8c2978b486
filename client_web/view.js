/** The view library. Nothing else imports from vendor/. */

export {
  createContext,
  html,
  render,
  useCallback,
  useContext,
  useEffect,
  useErrorBoundary,
  useLayoutEffect,
  useMemo,
  useReducer,
  useRef,
  useState,
} from "./vendor/htm-preact.js";

/** @typedef {import("preact").ComponentChildren} Children */
