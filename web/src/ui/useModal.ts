import { useLayoutEffect, useRef } from "preact/hooks";

/** A ref that keeps a dialog element open for as long as it is mounted. */
export function useModal() {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing, unlike removal, gives the focus back to whatever opened the dialog.
    return () => element?.close();
  }, []);
  return dialog;
}
