import { useLayoutEffect, useRef } from "preact/hooks";

/** Calls back with the old value whenever there is a new one. The first is no change. */
export function useChange<Value>(value: Value, onChange: (before: Value) => void) {
  const seen = useRef(value);
  useLayoutEffect(() => {
    if (seen.current !== value) onChange(seen.current);
    seen.current = value;
  }, [value]);
}
