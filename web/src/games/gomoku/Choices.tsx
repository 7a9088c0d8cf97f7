import type { BoardProps } from "../family";
import { skinOf } from "./skins";
import { PieceIcon } from "./PieceIcon";
import { choiceText } from "./moveText";
import { boardOf, colourOf, offersNamed } from "./selectors";
import { words } from "./words";

/** The choices of an opening, while one is due. */
export function Choices({ table, play }: BoardProps) {
  const skin = skinOf(table.name);
  return (
    <div class="opening-choices" role="group" aria-label={words.opening}>
      {table.legal.map((choice) => {
        const colour = colourOf(choice, boardOf(table).rows);
        const label = choiceText(table, choice);
        return (
          <button key={choice} class="button" aria-label={label} onClick={() => play(choice)}>
            {colour && <PieceIcon skin={skin} colour={colour} />}
            {boardOf(table).duty?.kind === "name" ? offersNamed(choice) : label}
          </button>
        );
      })}
    </div>
  );
}
