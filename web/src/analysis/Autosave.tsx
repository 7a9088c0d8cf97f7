import { useLayoutEffect, useState } from "preact/hooks";
import { Alert } from "../ui/Alert";
import { words } from "./words";

interface Props {
  /** Null while there is nothing to save. */
  value: object | null;
  save: (value: object) => boolean;
}

/** Saves each new value before the browser paints it, and warns if storage fails. */
export function Autosave({ value, save }: Props) {
  const [isKept, setKept] = useState(true);
  useLayoutEffect(() => setKept(value === null || save(value)), [value]);
  return isKept ? null : <Alert text={words.unstored} />;
}
