/** The table's sounds, synthesised so that there is nothing to download. */

import { preferences } from "../app/preferences";
import { afterMotion } from "./motion";

type Sound = "clack" | "slam" | "knock" | "draw" | "shuffle" | "turn" | "tick" | "bonus" | "win" | "lose" | "time";

let audio: AudioContext | null = null;
let noise: AudioBuffer | null = null;

/** Browsers allow sound only after a gesture, and warn about any attempt before one. */
function unlockSound() {
  if (typeof AudioContext === "undefined") return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

function fade(context: AudioContext, source: AudioNode, at: number, volume: number, seconds: number) {
  const gain = context.createGain();
  gain.gain.setValueAtTime(volume, at);
  gain.gain.exponentialRampToValueAtTime(0.001, at + seconds);
  source.connect(gain).connect(context.destination);
}

function tone(delay: number, hertz: number, volume: number, seconds: number) {
  if (!audio) return;
  const at = audio.currentTime + delay;
  const oscillator = new OscillatorNode(audio, { type: "triangle", frequency: hertz });
  fade(audio, oscillator, at, volume, seconds);
  oscillator.start(at);
  oscillator.stop(at + seconds);
}

/** A burst of noise around one pitch: something hard striking something hard. */
function strike(delay: number, hertz: number, volume: number, seconds: number) {
  if (!audio) return;
  if (!noise) {
    noise = audio.createBuffer(1, audio.sampleRate / 4, audio.sampleRate);
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
      0,
    );
  }
  const at = audio.currentTime + delay;
  const burst = new AudioBufferSourceNode(audio, { buffer: noise });
  const frequency = hertz * (0.9 + Math.random() * 0.2);
  const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency, Q: 3 });
  fade(audio, burst.connect(filter), at, volume, seconds);
  burst.start(at);
}

function tune(notes: number[], step: number) {
  notes.forEach((hertz, index) => tone(index * step, hertz, 0.16, step * 3));
}

const SOUNDS: Record<Sound, () => void> = {
  clack() {
    strike(0, 2300, 1.4, 0.06);
    strike(0.035, 3400, 0.5, 0.035);
    tone(0, 190, 0.25, 0.07);
  },
  slam() {
    strike(0, 1500, 2.6, 0.14);
    // A phone's speaker has no bass, so the table's thud needs this too.
    strike(0, 480, 2.4, 0.2);
    tone(0, 95, 0.7, 0.28);
    for (const rattle of [0.07, 0.11, 0.16]) strike(rattle, 3200, 0.5, 0.03);
  },
  knock() {
    for (const rap of [0, 0.13]) {
      strike(rap, 420, 1.2, 0.07);
      tone(rap, 140, 0.35, 0.08);
    }
  },
  draw: () => strike(0, 1300, 0.4, 0.16),
  shuffle() {
    for (let hit = 0; hit < 16; hit++) strike(Math.random() * 0.7, 2700, 0.35, 0.04);
  },
  turn: () => tune([659, 880], 0.09),
  tick: () => tone(0, 1100, 0.1, 0.05),
  bonus: () => tune([659, 784, 1047, 1319], 0.07),
  win: () => tune([523, 659, 784, 1047, 784, 1047, 1319], 0.11),
  lose: () => tune([440, 392, 330], 0.17),
  // Loud and long, to be heard over real tiles.
  time() {
    for (let ring = 0; ring < 12; ring++) tone(ring * 0.14 + Math.floor(ring / 4) * 0.4, 1568, 0.6, 0.2);
  },
};

/**
 * Plays a sound, unless the player has turned sound off.
 * @param afterMotionMs How long the movement that it goes with takes.
 */
export function sound(name: Sound, afterMotionMs: number = 0) {
  if (preferences.value.sound && audio?.state === "running") afterMotion(afterMotionMs, SOUNDS[name]);
}

for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, unlockSound);
if (navigator.userActivation?.hasBeenActive) unlockSound();
