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
  lapsed?: boolean;
  onYes: () => void;
  onClose: () => void;
}

/** Asks before something that cannot be undone. */
export function Confirm({ question, no, lapsed, onYes, onClose }: Props) {
  return (
    <Dialog title={question.title} onClose={onClose}>
      <p>{question.warning}</p>
      <footer>
        <button class="button" onClick={onClose}>
          {no}
        </button>
        <button
          class="button primary"
          disabled={lapsed}
          onClick={() => {
            onClose();
            onYes();
          }}
        >
          {question.yes}
        </button>
      </footer>
    </Dialog>
  );
}
