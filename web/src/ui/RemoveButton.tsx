import { useState } from "preact/hooks";
import { words } from "../words";
import { Confirm } from "./Confirm";
import { IconButton } from "./IconButton";

interface Props {
  title: string;
  /** What will be lost. */
  warning: string;
  /** It cannot be done just now. */
  lapsed?: boolean;
  onRemove: () => void;
}

/** Removes a line of a list, after asking. */
export function RemoveButton({ title, warning, lapsed, onRemove }: Props) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <IconButton icon="remove" label={words.remove} onClick={() => setAsking(true)} />
      {asking && (
        <Confirm
          question={{ title, warning, yes: words.remove }}
          no={words.keep}
          lapsed={lapsed}
          onYes={onRemove}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
