import type { ComponentType } from "preact";
import type { Offer, Snapshot } from "../generated/messages";
import type { Choices } from "../spec";

export interface BoardProps {
  table: Snapshot;
  /** Sends one of `table.legal`. */
  play: (move: string) => void;
}

export interface HistoryProps {
  table: Snapshot;
  /** Opens the reasons for one of `table.explained`. */
  explain?: (ply: number) => void;
}

/** A second way to start a game, offered on the home page beside "Play". */
export interface Shortcut {
  label: string;
  options: Choices;
}

/** What the page needs to show one family of games. */
export interface Family {
  Board: ComponentType<BoardProps>;
  History: ComponentType<HistoryProps>;
  /** An engine's reasons for a move, in families whose players give any. */
  Reasons?: ComponentType<{ why: unknown }>;
  /** The picture on the home page, for the game of that name. */
  Cover: ComponentType<{ name: string }>;
  /** The options in force, in a few words. */
  subtitle: (options: Choices) => string;
  /** The score as it stands, in games that keep one. */
  score?: (table: Snapshot) => string;
  /** Controls that keep their place while not on offer, so that none slides under a finger. */
  controls: Offer[];
  shortcuts: Shortcut[];
  /** Names for the engines, by seat. */
  regulars: string[];
  positionHelp: string;
}
