/** Sets the value at a path of keys and indexes. */
type Change = [path: (string | number)[], value: unknown];

/** A copy with one value set. Everything else is shared with the original. */
function changed(view: unknown, [[key, ...path], value]: Change): unknown {
  if (key === undefined) return value;
  const parts = view as Record<string | number, unknown>;
  const copy = Array.isArray(view) ? view.slice() : { ...parts };
  return Object.assign(copy, { [key]: changed(parts[key], [path, value]) });
}

/** The board after the changes of some plies. */
export const boardAfter = (start: unknown, plies: Change[][]) =>
  plies.flat().reduce(changed, start);
