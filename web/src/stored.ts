// What the browser remembers. The 1 in each key is the version of the format.

/** For a browser that refuses to store anything. */
const untilReload = new Map<string, string>();

export function recall(name: string) {
  try {
    return untilReload.get(name) ?? localStorage.getItem(`folkplay.1.${name}`);
  } catch {
    return null;
  }
}

export function remember(name: string, value: string) {
  try {
    localStorage.setItem(`folkplay.1.${name}`, value);
  } catch {
    untilReload.set(name, value);
  }
}
