import { useState } from "preact/hooks";
import { IconButton } from "../ui/IconButton";
import { RulesSheet, type RulesProps } from "./RulesSheet";
import { words } from "./words";

export function RulesButton(props: RulesProps) {
  const [open, setOpen] = useState(false);
  return (
    <>
      {open && <RulesSheet {...props} onClose={() => setOpen(false)} />}
      <IconButton icon="rules" label={words.rules} look="bare" onClick={() => setOpen(true)} />
    </>
  );
}
