/** `/m/:match`, a stored match, and `/replay`, a record file from this device. */

import type { Replay } from "../protocol";
import { bring, lazy } from "../app/lazy";
import { address } from "../app/router";
import { useStore } from "../app/store";
import { t } from "../i18n/index";
import { connection } from "../net/connection";
import { Refusal } from "../net/refusal";
import { Tile } from "../tiles/tile";
import { Icon } from "../ui/icon";
import { useKept } from "../ui/kept";
import { Notice } from "../ui/notice";
import { useEffect, useState } from "../view";
import { explainRecord, replayOfFile, replayOfMatch } from "./source";
import { Viewer, forgetPlaceInFile } from "./viewer";

bring({ styles: ["replay/replay.css"], strings: ["replay"] });

const Retry = lazy(() => import("../review/retry"), "Retry");

type Loading = { replay?: Replay; failure?: unknown; busy?: boolean };

export function ReplayScreen({ match }: { match?: string }) {
  const [{ replay, failure, busy }, setLoading] = useState<Loading>({});
  const { me } = useStore(connection);
  const retried = useStore(address).query.get("retry");
  const load = (coming: Promise<Replay>) => {
    setLoading({ busy: true });
    coming.then(
      (replay) => setLoading({ replay }),
      (failure) => setLoading({ failure }),
    );
  };
  const [opened, setOpened] = useKept("replay.file", null as Replay | null);
  async function open(file: File) {
    const replay = await replayOfFile(file);
    forgetPlaceInFile();
    setOpened(replay);
    return replay;
  }
  const close = () => {
    setOpened(undefined);
    setLoading({});
  };
  useEffect(() => {
    if (match) load(replayOfMatch(match));
  }, [match]);

  const shown = match ? replay : opened;
  if (shown && retried) return <Retry match={match} replay={shown} place={retried} />;
  if (shown)
    return <Viewer replay={shown} match={match} me={me?.player} onClose={match ? null : close} />;
  if (!match)
    return <Opener
      busy={busy}
      failure={failure}
      onFile={(file) => load(open(file))}
    />;
  if (!failure) return <div class="loading" aria-busy="true" />;
  return <Notice title={t("replay.missing")} text={explainRecord(failure)}>
    {failure instanceof Refusal && failure.code === "not_found" && <p class="muted">{t("replay.unfinished")}</p>}
    <button class="button primary" onClick={() => load(replayOfMatch(match))}>
      {t("retry")}
    </button>
  </Notice>;
}

function Opener({ busy, failure, onFile }: { busy?: boolean; failure: unknown; onFile(file: File): void }) {
  const picked = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    if (input.files?.[0]) onFile(input.files[0]);
    // The same file, once mended, must count as a change.
    input.value = "";
  };
  const dragged = (event: DragEvent) => {
    event.preventDefault();
    if (event.type === "drop" && event.dataTransfer?.files[0]) onFile(event.dataTransfer.files[0]);
  };
  return <main
    class="notice replay-opener"
    onDragOver={dragged}
    onDrop={dragged}
    aria-busy={Boolean(busy)}
  >
    <div class="felt">
      <Tile tile="4-6" lying /><Tile tile="6-6" /><Tile tile="6-1" lying />
    </div>
    <h1>{t("replay.open")}</h1>
    <p class="muted">{t("replay.open.text")}</p>
    {Boolean(failure) && <p class="replay-fault" role="alert">{explainRecord(failure)}</p>}
    <label class="button primary big">
      <Icon name="folder" />{t("replay.choose")}
      <input class="sr-only" type="file" disabled={busy} onChange={picked} />
    </label>
    <a class="button quiet" href="/">{t("home")}</a>
  </main>;
}
