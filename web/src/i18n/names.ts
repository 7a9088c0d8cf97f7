// A default name is stored in English, and shown in the reader's language.
import { range } from "../range";
import { words } from "../words";

const MAX_SEATS = 6;

export const YOU = "You";

export const numberedName = (seat: number) => `Player ${seat}`;

const DEFAULTS = [
  { stored: YOU, shown: words.you },
  ...range(MAX_SEATS).map((it) => ({ stored: numberedName(it + 1), shown: words.player(it + 1) })),
];

export const shownName = (name: string) =>
  DEFAULTS.find(({ stored }) => stored === name)?.shown ?? name;

/** For a name that goes from a table that is shown into something that is stored. */
export const storedName = (name: string) =>
  DEFAULTS.find(({ shown }) => shown === name)?.stored ?? name;
