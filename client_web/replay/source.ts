/** Gets a record refereed by the server, and says what is wrong with one that it refuses. */

import type { Replay } from "../protocol";
import { hasString, t } from "../i18n/index";
import { api } from "../net/api";
import { Refusal, explain } from "../net/refusal";
import { saveFile } from "../ui/save-file";

/** As rules/decoding.py has it. A larger file is refused here, to spare the upload. */
const LARGEST_FILE = 8 * 1024 * 1024;
const PLACES = ["line", "column", "hand", "move"];

/** The file goes as its bytes: the server works out their encoding. */
export async function replayOfFile(file: Blob): Promise<Replay> {
  if (file.size > LARGEST_FILE)
    throw new Refusal({ code: "bad_record", details: { reason: "too_large" } });
  const replay = await api("POST /api/replay", { body: file });
  if (!replay.hands.length)
    throw new Refusal({ code: "bad_record", details: { reason: "no_hands" } });
  return replay;
}

export async function replayOfMatch(match: string) {
  const record = await api("GET /api/matches/{match}", { match });
  return replayOfFile(new Blob([JSON.stringify(record)]));
}

/** One line: the place, then the cause. */
export function explainRecord(failure: unknown) {
  if (!(failure instanceof Refusal) || !hasString(`replay.fault.${failure.details.reason}`)) {
    return explain(failure);
  }
  const { details } = failure;
  // What is not JSON from its first letter is another kind of file, and has no line to mend.
  if (details.reason === "not_json" && details.line === 1 && details.column === 1) return t("replay.other_file");
  const place = PLACES.filter((name) => name in details).map(
    (name) => `${t(`replay.place.${name}`)} ${details[name]}`,
  );
  const cause = t(`replay.fault.${details.reason}`, { ...details, seat: Number(details.seat) + 1 });
  const line = place.length ? `${place.join(", ")}: ${cause}` : cause;
  return `${line[0].toUpperCase()}${line.slice(1)}.`;
}

export function download({ record }: Replay) {
  saveFile(`dobleseis-${record.match ?? "record"}.json`, "application/json", `${JSON.stringify(record)}\n`);
}
