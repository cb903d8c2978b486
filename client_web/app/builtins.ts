/** Stand-ins for built-ins that Chrome 90 lacks. */

/** The last item of a list, as `list.at(-1)`. */
export const lastOf = <T>(list: readonly T[]): T | undefined => list[list.length - 1];

/** Whether the object has the key itself and not by inheritance, as `Object.hasOwn`. */
export const hasOwn = (object: object, key: PropertyKey) => Object.prototype.hasOwnProperty.call(object, key);
