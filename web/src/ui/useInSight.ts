import { useEffect, useRef } from "preact/hooks";

/** A ref for what a small screen has below the board: it is scrolled to when it appears, and at each change. */
export function useInSight<Shown extends HTMLElement>(change?: unknown) {
  const ref = useRef<Shown>(null);
  useEffect(() => {
    ref.current?.scrollIntoView({ block: "nearest" });
  }, [change]);
  return ref;
}
