/** Keeping the screen on during a match. */

import { useEffect } from "../view";

/** The events during which a browser grants what it grants only to a gesture. */
const GESTURES = ["pointerup", "keydown"];

/**
 * @param onLost Called if the lock is refused, or taken back.
 * @returns Lets go.
 */
function holdLock(onLost: () => void): () => void {
  const lock = navigator.wakeLock.request("screen");
  lock.then((held) => held.addEventListener("release", onLost), onLost);
  return () => void lock.then((held) => held.release()).catch(() => {});
}

/**
 * Plain http has no wake lock, but a playing video keeps the screen on too. Chromium asks that it
 * be in view, and lets it be tiny only if it is a live stream.
 * @param onLost Called if the video may not play.
 * @returns Lets go.
 */
function playVideo(onLost: () => void): () => void {
  const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
  const brush = canvas.getContext("2d");
  const stream = canvas.captureStream();
  const video = Object.assign(document.createElement("video"), {
    className: "awake",
    muted: true,
    playsInline: true,
    srcObject: stream,
  });
  video.setAttribute("aria-hidden", "true");
  document.body.append(video);
  video.play().catch(onLost);
  const frames = setInterval(() => brush?.fillRect(0, 0, 2, 2), 1000);
  return () => {
    clearInterval(frames);
    stream.getTracks().forEach((track) => track.stop());
    video.remove();
  };
}

/** WebKit stays awake only for a video with sound, which would stop the player's music. */
const wayToHold = () => (navigator.wakeLock ? holdLock : navigator.vendor.startsWith("Apple") ? null : playVideo);

/**
 * Browsers let go whenever the page is hidden, so it is taken again on each return. WebKit refuses
 * outside a gesture, so after a refusal it is asked for again on the next one.
 */
export function useWakeLock(wanted: boolean) {
  useEffect(() => {
    const hold = wayToHold();
    if (!wanted || !hold) return;
    let release = () => {};
    let latest = { lost: false };
    const take = () => {
      release();
      const attempt = { lost: false };
      latest = attempt;
      release = document.hidden ? () => {} : hold(() => (attempt.lost = true));
    };
    const retry = () => latest.lost && take();
    take();
    for (const gesture of GESTURES) addEventListener(gesture, retry, true);
    document.addEventListener("visibilitychange", take);
    return () => {
      for (const gesture of GESTURES) removeEventListener(gesture, retry, true);
      document.removeEventListener("visibilitychange", take);
      release();
    };
  }, [wanted]);
}
