// By a tab's id the server knows to ignore what comes late over a socket that has been replaced.

const KEY = "folkplay.1.tab";

/**
 * It outlasts a reload. A duplicated tab gets a copy of the session's storage, so the id is there
 * only between one page and the next.
 */
export function tabId() {
  const fresh = crypto.getRandomValues(new BigUint64Array(1)).join();
  try {
    const id = sessionStorage.getItem(KEY) ?? fresh;
    sessionStorage.removeItem(KEY);
    addEventListener("pagehide", () => sessionStorage.setItem(KEY, id));
    addEventListener("pageshow", () => sessionStorage.removeItem(KEY));
    return id;
  } catch {
    return fresh;
  }
}
