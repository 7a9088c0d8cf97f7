import { useLayoutEffect, useState } from "preact/hooks";
import { Alert } from "../ui/Alert";
import { words } from "./words";

interface Props<Value> {
  /** Null while there is nothing to save. */
  value: Value | null;
  /** Says whether the value will survive a reload. */
  save: (value: Value) => boolean | Promise<boolean>;
}

/** Saves each new value before the browser paints it, and warns if storage fails. */
export function Autosave<Value>({ value, save }: Props<Value>) {
  const [isKept, setKept] = useState(true);
  useLayoutEffect(() => void Promise.resolve(value === null || save(value)).then(setKept), [value]);
  return isKept ? null : <Alert text={words.unstored} />;
}
