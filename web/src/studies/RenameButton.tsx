import { useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { TextField } from "../ui/fields";
import { Form } from "../ui/Form";
import { IconButton } from "../ui/IconButton";
import { words } from "./words";

export const MAX_NAME = 100;

interface Props {
  label: string;
  name: string;
  onRename: (name: string) => void;
}

export function RenameButton({ label, name, onRename }: Props) {
  const [typed, setTyped] = useState<string | null>(null);
  function rename() {
    onRename([typed?.trim()].find(Boolean) ?? name);
    setTyped(null);
  }
  return (
    <>
      <IconButton icon="pen" label={words.rename} onClick={() => setTyped(name)} />
      {typed !== null && (
        <Dialog title={words.rename} onClose={() => setTyped(null)}>
          <Form class="sheet" onSubmit={rename}>
            <TextField label={label} value={typed} maxLength={MAX_NAME} onChange={setTyped} />
            <Button variant="primary" label={words.save} />
          </Form>
        </Dialog>
      )}
    </>
  );
}
