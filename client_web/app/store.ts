/** Values and happenings that outlive any one component. */

import { useLayoutEffect, useState } from "../view";

export class Channel<Args extends unknown[]> {
  #listeners = new Set<(...args: Args) => void>();

  /** @returns Stops listening. */
  listen = (listener: (...args: Args) => void): () => void => {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  };

  tell(...args: Args) {
    for (const listener of [...this.#listeners]) listener(...args);
  }
}

/** An object that is replaced, never changed in place. */
export class Store<T extends object> {
  #changes = new Channel<[T]>();
  listen = this.#changes.listen;

  constructor(public value: T) {}

  set(changes: Partial<T>) {
    this.value = { ...this.value, ...changes };
    this.#changes.tell(this.value);
  }
}

/** The store's value; the component is drawn again whenever it changes. */
export function useStore<T extends object>(store: Store<T>): T {
  const [, redraw] = useState(store.value);
  useLayoutEffect(() => {
    redraw(store.value);
    return store.listen(redraw);
  }, [store]);
  return store.value;
}
