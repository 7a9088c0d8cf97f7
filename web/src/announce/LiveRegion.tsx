import { useEffect } from "preact/hooks";

/** A line is removed once it has been read out, so that it does not clutter the page. */
const KEPT_MS = 10_000;

const region: { current: HTMLDivElement | null } = { current: null };

/** The ARIA live region. Each screen has one. */
export function LiveRegion() {
  return <div ref={region} class="unseen" aria-live="polite" />;
}

export function announce(text: string) {
  if (!region.current) return;
  const line = region.current.appendChild(document.createElement("p"));
  line.textContent = text;
  setTimeout(() => line.remove(), KEPT_MS);
}

/** Announces a text whenever it changes, and again on each new `occasion`. */
export function useAnnouncement(text: string | null, occasion?: unknown) {
  useEffect(() => {
    if (!text) return;
    // A board may redraw at once, as it drops the move that was being entered.
    const timer = setTimeout(() => announce(text));
    return () => clearTimeout(timer);
  }, [text, occasion]);
}
