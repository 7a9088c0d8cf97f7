import { useLayoutEffect } from "preact/hooks";

/** Browsers refuse to change the address too often. */
const LAG_MS = 400;

/** Has the address bar follow a link, within one entry of the history. */
export function useAddress(href: string) {
  useLayoutEffect(() => {
    const from = location.hash;
    const timer = setTimeout(() => {
      // The next page may have its address already, a moment before this one goes.
      if (location.hash === from) history.replaceState(history.state, "", href);
    }, LAG_MS);
    return () => clearTimeout(timer);
  }, [href]);
}
