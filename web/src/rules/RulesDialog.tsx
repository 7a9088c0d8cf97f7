import type { ComponentType } from "preact";
import type { ByFamily } from "../games/registry";
import type { CatalogGame } from "../generated/messages";
import type { Choices } from "../spec";
import { Dialog } from "../ui/Dialog";
import { DialogButton } from "../ui/DialogButton";
import { RulesPage as dots } from "./dots/RulesPage";
import { RulesPage as draughts } from "./draughts/RulesPage";
import { RulesPage as gomoku } from "./gomoku/RulesPage";
import type { PageProps } from "./RuleList";
import { RulesPage as truco } from "./truco/RulesPage";
import { words } from "./words";
import "./rules.css";

const pages: ByFamily<ComponentType<PageProps>> = { dots, draughts, gomoku, truco };

export interface RulesProps {
  game: Pick<CatalogGame, "name" | "family" | "title">;
  /** The value of every option. */
  options: Choices;
}

/** The rules of a game, as its options make them. */
function Rules({ game, options }: RulesProps) {
  const RulesPage = pages[game.family];
  return RulesPage && <RulesPage name={game.name} options={options} />;
}

export function RulesDialog({ onClose, ...props }: RulesProps & { onClose: () => void }) {
  return (
    <Dialog title={words.title(props.game.title)} onClose={onClose}>
      <Rules {...props} />
    </Dialog>
  );
}

export function RulesButton(props: RulesProps) {
  return (
    <DialogButton icon="rules" label={words.rules} title={words.title(props.game.title)}>
      <Rules {...props} />
    </DialogButton>
  );
}
