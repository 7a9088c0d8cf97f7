// Keeps analyses and the editor's drafts in the browser. Each has its own key, which is also put in
// `history.state`. So a reload and Back find it, whatever the URL says.
import {
  removeStored,
  isInMemory,
  storedNames,
  getStored,
  setStored,
  setInMemory,
} from "../stored";

/** Part of the storage key. "work" is an analysis. */
type Kind = "work" | "draft";

/** Of each kind. */
const MAX_ENTRIES = 30;
/** Of each kind. A site gets about five million in all, and the settings need room too. */
const MAX_CHARACTERS = 1_000_000;

const prefixOf = (kind: Kind) => `analysis.${kind}.`;

const newKey = (kind: Kind) => prefixOf(kind) + crypto.getRandomValues(new Uint32Array(2)).join("");

const currentKey = () => (history.state as { key?: string } | null)?.key;

const setCurrentKey = (key: string) => history.replaceState({ key }, "");

/** The latest first. What `read` throws on is damaged, and is left out. */
export function loadAll<Value>(kind: Kind, read: (stored: never) => Value) {
  const found = storedNames(prefixOf(kind)).flatMap((key) => {
    try {
      const { time, value } = JSON.parse(getStored(key) ?? "") as { time: number; value: never };
      return [{ key, time, value: read(value) }];
    } catch {
      return [];
    }
  });
  return found.sort((a, b) => b.time - a.time);
}

/** Removes entries until the limits hold: damaged, then unedited, then oldest. `inUse` always stays. */
function evict(kind: Kind, inUse: string) {
  const keys = new Set(storedNames(prefixOf(kind)));
  const sizeOf = (key: string) => (isInMemory(key) ? 0 : (getStored(key)?.length ?? 0));
  const isOver = () =>
    keys.size > MAX_ENTRIES ||
    [...keys].reduce((sum, key) => sum + sizeOf(key), 0) > MAX_CHARACTERS;
  if (!isOver()) return;
  const editedRank = (it: { isEdited?: boolean }) => Number(it.isEdited ?? true);
  const oldest = loadAll(kind, editedRank).reverse();
  const whole = oldest.sort((a, b) => a.value - b.value).map(({ key }) => key);
  const damaged = [...keys].filter((key) => !whole.includes(key));
  for (const key of [...damaged, ...whole]) {
    if (key === inUse || !isOver()) continue;
    keys.delete(key);
    removeStored(key);
  }
}

function store(kind: Kind, key: string, value: unknown) {
  const text = JSON.stringify({ time: Date.now(), value });
  (text.length > MAX_CHARACTERS ? setInMemory : setStored)(key, text);
  evict(kind, key);
}

/** Goes to the page of something that is stored. */
export function navigate(href: string, key: string) {
  location.hash = href;
  setCurrentKey(key);
}

/** Stores something new, and gives its key. */
export function add(kind: Kind, value: unknown) {
  const key = newKey(kind);
  store(kind, key, value);
  return key;
}

/** Loads the value that `history.state` names, or else the latest that `fits`. */
export function load<Value>(
  kind: Kind,
  read: (stored: never) => Value,
  fits: (value: Value) => boolean = () => false,
) {
  const all = loadAll(kind, read);
  const found = all.find(({ key }) => key === currentKey()) ?? all.find(({ value }) => fits(value));
  let key = found?.key ?? newKey(kind);
  let [lastStored, lastSaved] = [getStored(key), ""];
  setCurrentKey(key);

  /** Returns whether the value will survive a reload. */
  function save(value: unknown) {
    const text = JSON.stringify(value);
    if (text !== lastSaved) {
      if (getStored(key) !== lastStored) {
        // Another tab has changed it, so each goes on with a copy of its own.
        const isCurrent = currentKey() === key;
        key = newKey(kind);
        if (isCurrent) setCurrentKey(key);
      }
      store(kind, key, value);
      [lastStored, lastSaved] = [getStored(key), text];
    }
    return !isInMemory(key);
  }
  return { value: found?.value, save };
}
