import type { ComponentType } from "preact";
import type { ByFamily } from "../games/registry";
import type { CatalogGame } from "../generated/messages";
import type { Choices } from "../spec";
import { RulesPage as dots } from "./dots/RulesPage";
import { RulesPage as draughts } from "./draughts/RulesPage";
import { RulesPage as envido } from "./envido/RulesPage";
import { RulesPage as gomoku } from "./gomoku/RulesPage";
import type { PageProps } from "./RuleList";
import { RulesPage as truco } from "./truco/RulesPage";

const pages: ByFamily<ComponentType<PageProps>> = { dots, draughts, envido, gomoku, truco };

export interface RulesProps {
  game: Pick<CatalogGame, "name" | "family" | "title">;
  /** The value of every option. */
  options: Choices;
}

/** The rules of a game, as its options make them. */
export function Rules({ game, options }: RulesProps) {
  const RulesPage = pages[game.family];
  return RulesPage && <RulesPage name={game.name} options={options} />;
}
