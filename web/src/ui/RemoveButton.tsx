import { useState } from "preact/hooks";
import { words } from "../words";
import { Confirm } from "./Confirm";
import { IconButton } from "./IconButton";

interface Props {
  title: string;
  /** What will be lost. */
  warning: string;
  /** It cannot be done just now. */
  disabled?: boolean;
  onRemove: () => void;
}

/** Removes a line of a list, after asking. */
export function RemoveButton({ title, warning, disabled, onRemove }: Props) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <IconButton icon="remove" label={words.remove} onClick={() => setAsking(true)} />
      {asking && (
        <Confirm
          question={{ title, warning, yes: words.remove }}
          no={words.keep}
          disabled={disabled}
          onYes={onRemove}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
