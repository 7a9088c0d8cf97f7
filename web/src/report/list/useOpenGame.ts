import { useEffect, useState } from "preact/hooks";

const current = () => (history.state as { opened?: number } | null)?.opened ?? null;

/** The index of the game that is open. It has an entry in the history, so that Back closes it. */
export function useOpenGame() {
  const [opened, setOpened] = useState(current);
  useEffect(() => {
    const follow = () => setOpened(current());
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);

  function open(index: number) {
    history.pushState({ opened: index }, "");
    setOpened(index);
  }
  function close() {
    if (current() === null) return;
    // Going back takes a moment, in which a second call would leave the report.
    history.replaceState(null, "");
    history.back();
  }
  return { opened, open, close };
}
