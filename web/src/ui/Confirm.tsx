import { Button } from "./Button";
import { Dialog } from "./Dialog";

export interface Question {
  title: string;
  warning: string;
  yes: string;
}

interface Props {
  question: Question;
  no: string;
  /** It cannot be done just now. */
  disabled?: boolean;
  onYes: () => void;
  onClose: () => void;
}

/** Asks before something that cannot be undone. */
export function Confirm({ question, no, disabled, onYes, onClose }: Props) {
  return (
    <Dialog title={question.title} onClose={onClose}>
      <p>{question.warning}</p>
      <footer>
        <Button label={no} onClick={onClose} />
        <Button
          variant="primary"
          label={question.yes}
          disabled={disabled}
          onClick={() => {
            onClose();
            onYes();
          }}
        />
      </footer>
    </Dialog>
  );
}
