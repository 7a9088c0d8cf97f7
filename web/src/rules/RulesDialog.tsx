import { Later } from "../later";
import { Dialog } from "../ui/Dialog";
import { DialogButton } from "../ui/DialogButton";
import type { RulesProps } from "./Rules";
import { words } from "./words";
import "./rules.css";

const LaterRules = (props: RulesProps) => (
  <Later isInDialog>{({ Rules }) => <Rules {...props} />}</Later>
);

export function RulesDialog({ onClose, ...props }: RulesProps & { onClose: () => void }) {
  return (
    <Dialog title={words.title(props.game.title)} onClose={onClose}>
      <LaterRules {...props} />
    </Dialog>
  );
}

export function RulesButton(props: RulesProps) {
  return (
    <DialogButton icon="rules" label={words.rules} title={words.title(props.game.title)}>
      <LaterRules {...props} />
    </DialogButton>
  );
}
