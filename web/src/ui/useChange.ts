import { useLayoutEffect, useRef } from "preact/hooks";

/** Calls back with the previous value on each change, but not on mount. */
export function useChange<Value>(value: Value, onChange: (before: Value) => void) {
  const seen = useRef(value);
  useLayoutEffect(() => {
    if (seen.current !== value) onChange(seen.current);
    seen.current = value;
  }, [value]);
}
