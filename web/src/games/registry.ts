import { dots } from "./dots";
import { draughts } from "./draughts";
import { envido } from "./envido";
import type { Family } from "./family";
import { gomoku } from "./gomoku";
import { truco } from "./truco";

const families = { dots, draughts, envido, gomoku, truco };

/** The type of the other registries. One that lacks a family does not compile. */
export type ByFamily<Entry> = Record<keyof typeof families, Entry> & Record<string, Entry>;

export function familyOf({ family }: { family: string }): Family {
  const found = (families as ByFamily<Family>)[family];
  if (!found) throw new Error(`no board is registered for the family "${family}"`);
  return found;
}
