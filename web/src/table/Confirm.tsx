import { Dialog } from "../ui/Dialog";
import { words } from "../words";

export interface Question {
  title: string;
  warning: string;
  yes: string;
}

interface Props {
  question: Question;
  /** The game has moved on since the question was put. */
  lapsed: boolean;
  onYes: () => void;
  onClose: () => void;
}

/** Asks before a game is ended. */
export function Confirm({ question, lapsed, onYes, onClose }: Props) {
  return (
    <Dialog title={question.title} onClose={onClose}>
      <p>{question.warning}</p>
      <footer>
        <button class="button" onClick={onClose}>
          {words.keepPlaying}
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
