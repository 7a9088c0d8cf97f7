import type { CatalogGame } from "../generated/messages";
import { saveSkill, LEVELS, suggestedLevel } from "./ladder";
import { words } from "./words";
import "./ladder.css";

/** Shows the suggested level on a game's tile, and lets the person change it. */
export function LevelPicker({ game, onChange }: { game: CatalogGame; onChange: () => void }) {
  return (
    <select
      class="level-picker"
      aria-label={words.levelOf(game.title)}
      value={suggestedLevel(game.family)}
      onChange={({ currentTarget }) => {
        saveSkill(game.family, currentTarget.selectedIndex);
        onChange();
      }}
    >
      {LEVELS.map((level) => (
        <option key={level} value={level}>
          {words.level(level)}
        </option>
      ))}
    </select>
  );
}
