import { useLayoutEffect } from "preact/hooks";

/** Browsers refuse to change the address too often. */
const DEBOUNCE_MS = 400;

/** Keeps the URL equal to `href`, without adding history entries. */
export function useUrlSync(href: string | null) {
  useLayoutEffect(() => {
    if (href === null) return;
    const from = location.hash;
    const timer = setTimeout(() => {
      // The person may have navigated away just before this component unmounts.
      if (location.hash === from) history.replaceState(history.state, "", href);
    }, DEBOUNCE_MS);
    return () => clearTimeout(timer);
  }, [href]);
}
