import type { Snapshot } from "../generated/messages";
import type { Sound } from "../sound/sounds";

/** What a screen reader says about a move, and the sound that goes with it. */
export interface Announcement {
  text: string;
  sound?: Sound;
}

/** Describes one of the last few moves of a game, given its index. */
export type Announcer = (table: Snapshot, ply: number) => Announcement[];
