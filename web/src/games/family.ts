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

export interface MoveProps {
  move: string;
  /** Any position of the same game. */
  table: Snapshot;
}

export interface EditorProps {
  /** What to start from. */
  table: Snapshot;
  /** Called with the position as text, at first and after each change. */
  onChange: (position: string) => void;
}

export interface RecorderProps extends BoardProps {
  /** The moves of a seat on turn whose cards are unknown. */
  unseen: string[];
  /** Whether it is expanded. */
  isWanted: boolean;
}

/** A start button on a game's tile. It replaces "Play" if its options are the defaults. */
export interface Shortcut {
  label: string;
  options: Choices;
}

/** A rule that is on unless switched off, on the game's tile. The browser remembers it. */
export interface Switch {
  name: string;
  label: string;
  /** The options that turn it off. */
  off: Choices;
}

/** What the page needs to show one family of games. */
export interface Family {
  Board: ComponentType<BoardProps>;
  History: ComponentType<HistoryProps>;
  /** An engine's reasons for a move, in families whose players give any. */
  Reasons?: ComponentType<{ why: unknown }>;
  /** A move in a line of text. */
  Move: ComponentType<MoveProps>;
  /** In games that number moves in pairs: whether the game began with the second of a pair. */
  startsMidPair?: (table: Snapshot) => boolean;
  /** Sets a position up. */
  Editor: ComponentType<EditorProps>;
  /** On the analysis board: enters what the board cannot, such as a deal. */
  Recorder?: ComponentType<RecorderProps>;
  /** On the analysis board: what the engine infers. */
  Inference?: ComponentType<{ why: unknown; table: Snapshot }>;
  /** The picture on the home page, for the game of that name. */
  Cover: ComponentType<{ name: string }>;
  /** The options in force, in a few words. */
  subtitle: (options: Choices) => string;
  /** The score as it stands, in games that keep one. */
  score?: (table: Snapshot) => string;
  /** How far ahead the winner is, or would be by a count, where one number says so. */
  lead?: (table: Snapshot) => number | null;
  /** Whether its pieces stay where they are played, so that they can be numbered. */
  hasStones?: boolean;
  /** Whether the engine can tell who will own each point. */
  hasOwners?: (table: Snapshot) => boolean;
  /** Whether a table can draw its openings. */
  hasBallots?: boolean;
  /** Whether one game says little about who is better. */
  isLucky?: boolean;
  /** Whether partners may signal, a table may play a queda, and no game is drawn by agreement. */
  isCardGame?: boolean;
  /** In place of the chat's usual ones. */
  phrases?: string[];
  /** Controls that keep their place while not on offer, so that none slides under a finger. */
  controls: Offer[];
  shortcuts: Shortcut[];
  /** By the name of the game. */
  switches?: Record<string, Switch>;
  /** Whether an option makes any difference, given the values of all. */
  applies?: (option: string, values: Choices) => boolean;
  /** The other options that must change for this choice to be valid. */
  implied?: (option: string, value: string, values: Choices) => Choices;
  /** What an option's value means, in full, where its name does not say. */
  optionHelp?: (option: string, values: Choices) => string[] | null;
  /** A seat's colour or team in the game of that name, before it has begun. */
  roleOf: (seat: number, name: string, values: Choices) => string | null;
  /** In games of teams: the default player for a person's partners. */
  partner?: string;
  /** Names for the engines, by seat. */
  botNames: string[];
  positionHelp: string;
}
