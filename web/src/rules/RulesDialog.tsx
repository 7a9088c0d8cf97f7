import type { ComponentType } from "preact";
import type { ByFamily } from "../games/registry";
import type { GameCard } from "../generated/messages";
import type { Choices } from "../spec";
import { Dialog } from "../ui/Dialog";
import { DialogButton } from "../ui/DialogButton";
import { Page as dots } from "./dots/Page";
import { Page as draughts } from "./draughts/Page";
import { Page as gomoku } from "./gomoku/Page";
import type { PageProps } from "./RuleList";
import { Page as truco } from "./truco/Page";
import { words } from "./words";
import "./rules.css";

const pages: ByFamily<ComponentType<PageProps>> = { dots, draughts, gomoku, truco };

export interface RulesProps {
  game: Pick<GameCard, "name" | "family" | "title">;
  /** The value of every option. */
  options: Choices;
}

/** The rules of a game, as its options make them. */
function Rules({ game, options }: RulesProps) {
  const Page = pages[game.family];
  return Page && <Page name={game.name} options={options} />;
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
