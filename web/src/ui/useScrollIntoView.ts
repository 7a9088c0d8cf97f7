import { useEffect, useRef } from "preact/hooks";

/** A ref whose element scrolls into view when it mounts, and whenever `change` changes. */
export function useScrollIntoView<Shown extends HTMLElement>(change?: unknown) {
  const ref = useRef<Shown>(null);
  useEffect(() => {
    ref.current?.scrollIntoView({ block: "nearest" });
  }, [change]);
  return ref;
}
