import { useEffect, useRef } from "preact/hooks";

let byKeys = false;
addEventListener("keydown", () => (byKeys = true), true);
addEventListener("pointerdown", () => (byKeys = false), true);

/**
 * A ref for a board's container, which must have a tabindex. When the focused control vanishes or
 * is disabled, the focus goes to the first `data-play` control there, or waits on the container.
 */
export function useFocusRecovery() {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const stage = ref.current;
    if (!stage) return;
    const keep = () => {
      const active = document.activeElement;
      if (active !== stage && !active?.matches("body, :disabled")) return;
      const next = stage.querySelector<HTMLElement>("[data-play]:not(:disabled)") ?? stage;
      if (next !== active) next.focus({ focusVisible: byKeys, preventScroll: !byKeys });
    };
    // A held Enter key must not also press the control that gets the focus next.
    const ignoreRepeats = (event: KeyboardEvent) => {
      if (event.repeat && event.key === "Enter") event.preventDefault();
    };
    const observer = new MutationObserver(keep);
    const attributeFilter = ["disabled", "inert", "data-play"];
    observer.observe(document.body, { subtree: true, childList: true, attributeFilter });
    stage.addEventListener("keydown", ignoreRepeats);
    keep();
    return () => observer.disconnect();
  }, []);
  return ref;
}
