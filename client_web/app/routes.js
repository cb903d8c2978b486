/** Which screen each address shows. server/dobleseis/web/pages.py serves the same paths. */

import { lazy } from "./lazy.js";

export const ROUTES = {
  "/t/:table": lazy(() => import("../room/route.js"), "TableRoute"),
};
