/** SHA-256 (FIPS 180-4). Browsers withhold `crypto.subtle` over plain http, where tables run too. */

const PRIMES: number[] = [];
for (let number = 2; PRIMES.length < 64; number++) {
  if (PRIMES.every((prime) => number % prime)) PRIMES.push(number);
}

const fractionBits = (value: number) => ((value % 1) * 2 ** 32) >>> 0;
const START = PRIMES.slice(0, 8).map(Math.sqrt).map(fractionBits);
const ROUNDS = PRIMES.map(Math.cbrt).map(fractionBits);

const rotate = (word: number, by: number) =>
  (word >>> by) | (word << (32 - by));

/**
 * @param text Hashed as UTF-8.
 * @returns The digest as eight big-endian words.
 */
export function sha256Words(text: string): number[] {
  const bytes = new TextEncoder().encode(text);
  const padded = new Uint8Array(Math.ceil((bytes.length + 9) / 64) * 64);
  padded.set(bytes);
  padded[bytes.length] = 0x80;
  const message = new DataView(padded.buffer);
  message.setUint32(padded.length - 4, bytes.length * 8);

  let state = START;
  const schedule = new Uint32Array(64);
  for (let block = 0; block < padded.length; block += 64) {
    let [a, b, c, d, e, f, g, h] = state;
    for (let round = 0; round < 64; round++) {
      schedule[round] = round < 16 ? message.getUint32(block + round * 4) : expand(schedule, round);
      const choice = (e & f) ^ (~e & g);
      const majority = (a & b) ^ (a & c) ^ (b & c);
      const first =
        h +
        (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) +
        choice +
        ROUNDS[round] +
        schedule[round];
      const second = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + majority;
      [a, b, c, d, e, f, g, h] = [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
    }
    state = [a, b, c, d, e, f, g, h].map((word, index) => (word + state[index]) >>> 0);
  }
  return state;
}

function expand(schedule: Uint32Array, round: number) {
  const [early, late] = [schedule[round - 15], schedule[round - 2]];
  const mixedEarly = rotate(early, 7) ^ rotate(early, 18) ^ (early >>> 3);
  const mixedLate = rotate(late, 17) ^ rotate(late, 19) ^ (late >>> 10);
  return schedule[round - 16] + mixedEarly + schedule[round - 7] + mixedLate;
}

export const hexOf = (words: Iterable<number>) =>
  Array.from(words, (word) => word.toString(16).padStart(8, "0")).join("");
