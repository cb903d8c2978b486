/** Values and happenings that outlive any one component. */

import { useLayoutEffect, useState } from "../view.js";

/** @template {unknown[]} Args */
export class Channel {
  /** @type {Set<(...args: Args) => void>} */
  #listeners = new Set();

  /**
   * @param {(...args: Args) => void} listener
   * @returns {() => void} Stops listening.
   */
  listen = (listener) => {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  };

  /** @param {Args} args */
  tell(...args) {
    for (const listener of [...this.#listeners]) listener(...args);
  }
}

/**
 * An object that is replaced, never changed in place.
 * @template {object} T
 */
export class Store {
  /** @type {Channel<[T]>} */
  #changes = new Channel();
  listen = this.#changes.listen;

  /** @param {T} value */
  constructor(value) {
    this.value = value;
  }

  /** @param {Partial<T>} changes */
  set(changes) {
    this.value = { ...this.value, ...changes };
    this.#changes.tell(this.value);
  }
}

/**
 * The store's value; the component is drawn again whenever it changes.
 * @template {object} T
 * @param {Store<T>} store
 * @returns {T}
 */
export function useStore(store) {
  const [, redraw] = useState(store.value);
  useLayoutEffect(() => {
    redraw(store.value);
    return store.listen(redraw);
  }, [store]);
  return store.value;
}
