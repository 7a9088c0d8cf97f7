import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Alert } from "../ui/Alert";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Form } from "../ui/Form";
import { useTask } from "../ui/useTask";

interface Props {
  label: string;
  variant?: "primary";
  /** The dialog closes if it succeeds. */
  onSubmit: () => Promise<unknown>;
  onClose?: () => void;
  children: ComponentChildren;
}

function FormDialog({ label, onSubmit, close, children }: Props & { close: () => void }) {
  const { run, failure, isBusy } = useTask();
  return (
    <Dialog title={label} onClose={close}>
      <Form class="sheet" onSubmit={() => isBusy || run(() => onSubmit().then(close))}>
        {children}
        <Alert text={failure} />
        <Button variant="primary" label={label} aria-busy={isBusy} />
      </Form>
    </Dialog>
  );
}

/** A button that asks for its fields in a dialog. */
export function FormButton(props: Props) {
  const [isOpen, setOpen] = useState(false);
  function close() {
    setOpen(false);
    props.onClose?.();
  }
  return (
    <>
      <Button
        label={props.label}
        variant={props.variant}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      />
      {isOpen && <FormDialog {...props} close={close} />}
    </>
  );
}
