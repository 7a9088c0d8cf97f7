import type { BoardProps } from "../family";
import { skinOf } from "./skins";
import { PieceIcon } from "./PieceIcon";
import { boardOf, colourName, colourOf } from "./selectors";
import { words } from "./words";

/** The choices of Swap2, while one is due. */
export function Swap2({ table, play }: BoardProps) {
  const skin = skinOf(table.name);
  return (
    <div class="swap2" role="group" aria-label={words.chooseColour}>
      {table.legal.map((choice) => {
        const colour = colourOf(choice, boardOf(table).rows);
        return (
          <button key={choice} class="button" onClick={() => play(choice)}>
            {colour && <PieceIcon skin={skin} colour={colour} />}
            {words.choose(colourName(table, choice))}
          </button>
        );
      })}
    </div>
  );
}
