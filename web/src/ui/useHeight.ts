import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** A ref for an element, and that element's height in pixels as it changes. */
export function useHeight() {
  const ref = useRef<HTMLDivElement>(null);
  const [height, setHeight] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => setHeight(ref.current?.offsetHeight ?? 0));
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);
  return [ref, height] as const;
}
