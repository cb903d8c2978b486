/** Table talk: typed at private tables, set phrases everywhere. */

import type { Said } from "../protocol";
import type { Remark } from "./speech";
import { lastOf } from "../app/builtins";
import { bring } from "../app/lazy";
import { prefer, usePreferences } from "../app/preferences";
import { useStore } from "../app/store";
import { t } from "../i18n/index";
import { useSanction } from "../moderation/in-force";
import { SanctionNote } from "../moderation/on-demand";
import { openReport } from "../moderation/state";
import { command, connection, onFrame, send } from "../net/connection";
import { explain } from "../net/refusal";
import { hasQuietHands, useTable } from "../net/table";
import { Dialog } from "../ui/dialog";
import { Icon } from "../ui/icon";
import { kept, useKept } from "../ui/kept";
import { toast } from "../ui/toast";
import { useLayoutEffect, useRef, useState } from "../view";
import { markRead, useLog } from "./log";
import { hush, speak, speech } from "./speech";

bring({ styles: ["talk/talk.css"], strings: ["talk"] });

const PHRASES: NonNullable<Said["phrase"]>[] = ["hello", "good_luck", "nice_play", "oops", "thanks", "hurry", "good_game", "one_more"];
const LONGEST_TEXT = 200;

const wordsOf = (said: Said) => said.text ?? t(`phrase.${said.phrase}`);

/** What has been said at this table, less what the player has muted. */
function useTalk() {
  const { lines } = useLog(useTable().snapshot?.table);
  const { chat, muted } = usePreferences();
  return chat ? lines.filter((said) => !muted.includes(said.player)) : [];
}

/** What a seat is saying now, if any is. */
export function useSpeech(): Remark | undefined {
  const { chat, muted } = usePreferences();
  const table = useTable().snapshot?.table;
  useLayoutEffect(() => {
    const stop = onFrame((frame) => {
      const heard = frame.type === "said" && frame.table === table && chat && !muted.includes(frame.player);
      if (heard && frame.seat !== null) speak({ seat: frame.seat, words: wordsOf(frame) });
    });
    return () => {
      stop();
      hush();
    };
  }, [table, chat, muted]);
  return useStore(speech).remarks[0];
}

/** The same by seat, for a waiting room. */
export function useBubbles(): Record<number, string> {
  const remark = useSpeech();
  return remark ? { [remark.seat]: remark.words } : {};
}

/** Opens the talk in a dialog, and counts what is unread meanwhile. */
export function ChatButton() {
  const talk = useTalk();
  const [open, setOpen] = useState(false);
  const { read } = useLog(useTable().snapshot?.table);
  const unread = talk.filter((said) => said.number > read && said.player !== connection.value.me?.player).length;
  const label = unread ? t("talk.unread", { count: unread }) : t("talk.title");
  return <>
    <button class="button icon talk-button" aria-label={label} onClick={() => setOpen(true)}>
      <Icon name="chat" />
      {unread > 0 && <span class="talk-unread">{Math.min(unread, 9)}</span>}
    </button>
    {open &&
      <Dialog title={t("talk.title")} onClose={() => setOpen(false)}>
        <Chat onPhrase={() => setOpen(false)} />
      </Dialog>}
  </>;
}

export function Chat({ onPhrase }: { onPhrase?(): void }) {
  const { snapshot } = useTable();
  const [draft, setDraft] = useKept(`chat.${snapshot?.table}`, "");
  const mute = useSanction("mute");
  if (!snapshot) return null;
  const { table, queue } = snapshot;

  const submit = (event: Event) => {
    event.preventDefault();
    setDraft(undefined);
    if (!draft.trim()) return;
    command({ type: "table.say", table, text: draft.trim() }).catch((failure) => {
      toast(explain(failure));
      if (kept(`chat.${table}`) === undefined) setDraft(draft);
    });
  };
  const say = (phrase: (typeof PHRASES)[number]) => () => {
    send({ type: "table.say", table, phrase });
    onPhrase?.();
  };
  if (mute) return <div class="talk"><Log /><SanctionNote sanction={mute} /><Muted /></div>;
  const quiet = hasQuietHands(snapshot) && snapshot.you !== null && snapshot.turn !== null;
  const overheard = snapshot.you === null && snapshot.status === "playing";
  return (
    <div class="talk">
      <Log />
      {overheard && <p class="muted talk-note">{t("talk.spectators")}</p>}
      {quiet && <p class="muted talk-note">{t("error.quiet")}</p>}
      <div class="talk-phrases">
        {PHRASES.map((phrase) => <button disabled={quiet} onClick={say(phrase)}>{t(`phrase.${phrase}`)}</button>)}
      </div>
      {queue === null &&
        !quiet &&
        <form class="talk-form" onSubmit={submit}>
          <input
            class="field"
            aria-label={t("talk.write")}
            placeholder={t("talk.write")}
            maxLength={LONGEST_TEXT}
            enterkeyhint="send"
            value={draft}
            onInput={(event) =>
              setDraft(event.currentTarget.value)}
          />
          <button class="button icon primary" aria-label={t("talk.send")}><Icon name="send" /></button>
        </form>}
      <Muted />
    </div>
  );
}

function Log() {
  const talk = useTalk();
  const { chat, muted } = usePreferences();
  const log = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // A dialog's children are drawn before it opens, when they have no height yet.
    const frame = requestAnimationFrame(() => log.current?.scrollTo(0, log.current.scrollHeight));
    return () => cancelAnimationFrame(frame);
  }, [lastOf(talk)]);
  const { snapshot } = useTable();
  useLayoutEffect(() => void (snapshot && markRead(snapshot.table)), [lastOf(talk)]);

  const line = (said: Said) => {
    const mine = said.player === connection.value.me?.player;
    const name = snapshot?.seats.find((person) => person?.player === said.player)?.name ?? said.name;
    return <div class={`talk-line ${mine ? "mine" : ""}`}>
      <p>
        <b><bdi>{name}</bdi>{said.seat === null && ` · ${t("talk.spectator")}`}</b>
        <bdi>{wordsOf(said)}</bdi>
      </p>
      {!mine &&
        <>
          <button
          class="talk-tool"
          aria-label={t("talk.mute", { name })}
          onClick={() => prefer({ muted: [...muted, said.player] })}
        >
          <Icon name="mute" />
        </button>
        <button
          class="talk-tool"
          aria-label={t("talk.report", { name })}
          onClick={() => openReport({ kind: "player", id: said.player, name, table: said.table, said: said.text ?? said.phrase })}
        >
          <Icon name="flag" />
        </button>
        </>}
    </div>;
  };
  return <div class="talk-log" role="log" aria-label={t("talk.title")} tabIndex={0} ref={log}>
    {talk.length ? talk.map(line) : <p class="muted">{t(chat ? "talk.empty" : "talk.off")}</p>}
  </div>;
}

/** Those at this table whom the player has muted, to hear them again. */
function Muted() {
  const { snapshot } = useTable();
  const { lines } = useLog(snapshot?.table);
  const { muted } = usePreferences();
  const people = [...(snapshot?.seats ?? []), ...lines];
  return muted.map((player) => {
    const name = people.find((person) => person?.player === player)?.name;
    if (name === undefined) return null;
    const unmute = () => prefer({ muted: muted.filter((other) => other !== player) });
    return <button class="button quiet" onClick={unmute}>{t("talk.unmute", { name })}</button>;
  });
}
