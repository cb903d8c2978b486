/** The view library, Preact. Nothing else imports it. */

export { createContext, render } from "preact";
export {
  useCallback,
  useContext,
  useEffect,
  useErrorBoundary,
  useLayoutEffect,
  useMemo,
  useReducer,
  useRef,
  useState,
} from "preact/hooks";

export type { ComponentChildren as Children, ComponentProps, ComponentType } from "preact";
