import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { familyOf } from "../games/registry";
import type { Setup, Snapshot } from "../generated/messages";
import { storedName } from "../i18n/names";
import { namedSpec } from "../spec";
import { after, keepSkill, RUNGS, skillIn, suggestedIn } from "./ladder";

/** The rung that a lone person is playing against, in a game from the usual start; or -1. */
function rungOf({ seats, set_up, progress }: Snapshot) {
  const [person, another] = seats.filter(({ player }) => player === null);
  const rivals = new Set(
    seats.flatMap((it) => (it.side === person?.side ? [] : [it.player ?? ""])),
  );
  const isFair = person?.yours && !another && !set_up && !progress && rivals.size === 1;
  return isFair ? RUNGS.findIndex((rung) => rivals.has(rung)) : -1;
}

/** The same game, with the same partner and clock, against another level. */
function sameAgainst(table: Snapshot, rung: string): Setup {
  const own = table.seats.find(({ yours }) => yours)?.side;
  const seats = table.seats.map(({ name, player, side }) => ({
    name: storedName(name),
    player: side === own ? player : rung,
  }));
  const game = namedSpec(table);
  return { game, position: null, moves: [], seats, access: "screen", ...table.timing };
}

/** Notes a result that comes while the table is open. Gives the next game, if another level now suits. */
export function useSuggestion(table: Snapshot): { rung: string; setup: Setup } | null {
  const { result, family } = table;
  const wasPlaying = useRef(false);
  const [, redraw] = useState({});
  const rung = rungOf(table);

  useLayoutEffect(() => {
    if (wasPlaying.current && result && result.winner !== null && rung >= 0) {
      const hasWon = table.seats.some(({ yours, side }) => yours && side === result.winner);
      keepSkill(family, after(skillIn(family), rung, hasWon, familyOf(table).isLucky ?? false));
      redraw({});
    }
    wasPlaying.current = !result;
  }, [!result]);

  const suggested = suggestedIn(family);
  if (!result || rung < 0 || suggested === RUNGS[rung]) return null;
  return { rung: suggested, setup: sameAgainst(table, suggested) };
}
