/** Keeping the screen on during a match. */

import { useEffect } from "../view.js";

/** @returns {() => void} Lets go. */
function holdLock() {
  const lock = navigator.wakeLock.request("screen").catch(() => {});
  return () => void lock.then((held) => held?.release());
}

/**
 * Plain http has no wake lock, but a playing video keeps the screen on too. Chromium asks that it
 * be in view, and lets it be tiny only if it is a live stream.
 * @returns {() => void} Lets go.
 */
function playVideo() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
  const brush = canvas.getContext("2d");
  const stream = canvas.captureStream();
  const video = Object.assign(document.createElement("video"), {
    className: "awake",
    ariaHidden: "true",
    muted: true,
    playsInline: true,
    srcObject: stream,
  });
  document.body.append(video);
  video.play().catch(() => {});
  const frames = setInterval(() => brush?.fillRect(0, 0, 2, 2), 1000);
  return () => {
    clearInterval(frames);
    stream.getTracks().forEach((track) => track.stop());
    video.remove();
  };
}

/**
 * Browsers let go whenever the page is hidden, so it is taken again on each return.
 * @param {boolean} wanted
 */
export function useWakeLock(wanted) {
  useEffect(() => {
    if (!wanted) return;
    let release = () => {};
    const take = () => {
      release();
      release = document.hidden ? () => {} : navigator.wakeLock ? holdLock() : playVideo();
    };
    take();
    document.addEventListener("visibilitychange", take);
    return () => {
      document.removeEventListener("visibilitychange", take);
      release();
    };
  }, [wanted]);
}
