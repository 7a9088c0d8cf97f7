import type { GameCard } from "../generated/messages";
import { keepSkill, RUNGS, suggestedIn } from "./ladder";
import { words } from "./words";
import "./ladder.css";

/** Shows the level that a tile starts its game at, and lets a person say that they know better. */
export function LevelPicker({ game, onChange }: { game: GameCard; onChange: () => void }) {
  return (
    <select
      class="level-picker"
      aria-label={words.levelOf(game.title)}
      value={suggestedIn(game.family)}
      onChange={({ currentTarget }) => {
        keepSkill(game.family, currentTarget.selectedIndex);
        onChange();
      }}
    >
      {RUNGS.map((rung) => (
        <option key={rung} value={rung}>
          {words.level(rung)}
        </option>
      ))}
    </select>
  );
}
