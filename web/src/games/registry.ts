import { dots } from "./dots";
import { draughts } from "./draughts";
import type { Family } from "./family";
import { gomoku } from "./gomoku";
import { truco } from "./truco";

const families: Record<string, Family> = { dots, draughts, gomoku, truco };

export function familyOf({ family }: { family: string }): Family {
  const found = families[family];
  if (!found) throw new Error(`no board is registered for the family "${family}"`);
  return found;
}
