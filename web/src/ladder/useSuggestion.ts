import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { familyOf } from "../games/registry";
import type { Setup, Snapshot } from "../generated/messages";
import { storedName } from "../i18n/names";
import { namedSpec } from "../spec";
import { updatedSkill, saveSkill, LEVELS, loadSkill, suggestedLevel } from "./ladder";

/** The index of the level that a lone person is playing against, in a game from the usual start; or -1. */
function levelOf({ seats, set_up, progress }: Snapshot) {
  const [person, another] = seats.filter(({ player }) => player === null);
  const opponents = seats.filter(({ side }) => side !== person?.side);
  const rivals = new Set(opponents.map(({ player }) => player ?? ""));
  const isFair = person?.yours && !another && !set_up && !progress && rivals.size === 1;
  return isFair ? LEVELS.findIndex((level) => rivals.has(level)) : -1;
}

/** The same game, with the same partner and clock, against another level. */
function sameAgainst(table: Snapshot, level: string): Setup {
  const own = table.seats.find(({ yours }) => yours)?.side;
  const seats = table.seats.map(({ name, player, side }) => ({
    name: storedName(name),
    player: side === own ? player : level,
  }));
  const game = namedSpec(table);
  return {
    game,
    position: null,
    moves: [],
    seats,
    ballots: null,
    signals: table.signals?.rule ?? "off",
    queda: table.queda !== null,
    rated: table.rated && level !== "master",
    access: "screen",
    ...table.timing,
  };
}

/** Updates the skill when the game ends. Returns the next game, if the suggested level has changed. */
export function useSuggestion(table: Snapshot): { level: string; setup: Setup } | null {
  const { result, family } = table;
  const wasPlaying = useRef(false);
  const [, redraw] = useState({});
  const level = levelOf(table);

  useLayoutEffect(() => {
    if (wasPlaying.current && result && result.winner !== null && level >= 0) {
      const hasWon = table.seats.some(({ yours, side }) => yours && side === result.winner);
      saveSkill(
        family,
        updatedSkill(loadSkill(family), level, hasWon, familyOf(table).isLucky ?? false),
      );
      redraw({});
    }
    wasPlaying.current = !result;
  }, [!result]);

  const suggested = suggestedLevel(family);
  if (!result || level < 0 || suggested === LEVELS[level]) return null;
  return { level: suggested, setup: sameAgainst(table, suggested) };
}
