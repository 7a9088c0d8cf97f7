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

export const getStored = (name: string) =>
  untilReload.get(name) ?? unlessRefused((storage) => storage.getItem(PREFIX + name));

export function setInMemory(name: string, value: string) {
  untilReload.set(name, value);
}

export function setStored(name: string, value: string) {
  try {
    localStorage.setItem(PREFIX + name, value);
    untilReload.delete(name);
  } catch {
    setInMemory(name, value);
  }
}

export const isInMemory = (name: string) => untilReload.has(name);

export function removeStored(name: string) {
  untilReload.delete(name);
  unlessRefused((storage) => storage.removeItem(PREFIX + name));
}

export function storedNames(start: string) {
  const keys = unlessRefused(Object.keys)?.filter((key) => key.startsWith(PREFIX)) ?? [];
  const names = new Set([...keys.map((key) => key.slice(PREFIX.length)), ...untilReload.keys()]);
  return [...names].filter((name) => name.startsWith(start));
}
