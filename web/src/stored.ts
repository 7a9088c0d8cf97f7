// What the browser remembers.

/** The 1 is the version of the format. */
const PREFIX = "folkplay.1.";

/** For a browser that is full, or refuses to store anything. */
const untilReload = new Map<string, string>();

function unlessRefused<Result>(use: (storage: Storage) => Result) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

export const recall = (name: string) =>
  untilReload.get(name) ?? unlessRefused((storage) => storage.getItem(PREFIX + name));

export function rememberUntilReload(name: string, value: string) {
  untilReload.set(name, value);
}

export function remember(name: string, value: string) {
  try {
    localStorage.setItem(PREFIX + name, value);
    untilReload.delete(name);
  } catch {
    rememberUntilReload(name, value);
  }
}

export const isLostOnReload = (name: string) => untilReload.has(name);

export function forget(name: string) {
  untilReload.delete(name);
  unlessRefused((storage) => storage.removeItem(PREFIX + name));
}

export function namesStartingWith(start: string) {
  const keys = unlessRefused(Object.keys)?.filter((key) => key.startsWith(PREFIX)) ?? [];
  const names = new Set([...keys.map((key) => key.slice(PREFIX.length)), ...untilReload.keys()]);
  return [...names].filter((name) => name.startsWith(start));
}
