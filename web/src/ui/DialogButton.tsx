import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "./Dialog";
import type { IconName } from "./Icon";
import { IconButton } from "./IconButton";

interface Props {
  icon: IconName;
  label: string;
  title?: string;
  children: ComponentChildren;
}

/** An icon button that opens its children in a dialog. */
export function DialogButton({ icon, label, title = label, children }: Props) {
  const [open, setOpen] = useState(false);
  return (
    <>
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          {children}
        </Dialog>
      )}
      <IconButton icon={icon} label={label} variant="bare" onClick={() => setOpen(true)} />
    </>
  );
}
