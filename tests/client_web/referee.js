import { execFileSync } from "node:child_process";
import process from "node:process";
import { fileURLToPath } from "node:url";

const PROJECT = fileURLToPath(new URL("../..", import.meta.url));
const PYTHON = process.platform === "win32" ? ".venv/Scripts/python" : ".venv/bin/python";

/** What each of these functions in referee.py returns. `python3 scripts/environment.py test` makes its Python. */
export function askReferee(...names) {
  const how = { cwd: PROJECT, maxBuffer: 2 ** 26 };
  return JSON.parse(execFileSync(PROJECT + PYTHON, ["-m", "tests.client_web.referee", ...names], how));
}
