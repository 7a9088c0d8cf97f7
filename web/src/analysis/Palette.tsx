import type { ComponentChildren } from "preact";
import { Button } from "../ui/Button";
import { ChipsField } from "../ui/fields";
import { words } from "./words";

export const EMPTY = ".";

/** A piece that the editor can place. `mark` is its letter in the board's rows. */
export interface Brush {
  mark: string;
  label: string;
  icon: ComponentChildren;
}

interface Props {
  brushes: Brush[];
  brush: string;
  onBrush: (mark: string) => void;
  /** The choices for the side to move. */
  movers: string[];
  mover: number;
  onMover: (index: number) => void;
  onClear: () => void;
}

/** The controls of a position's editor. Placing a piece on the same piece removes it. */
export function Palette({ brushes, brush, onBrush, movers, mover, onMover, onClear }: Props) {
  return (
    <div class="palette">
      <div class="buttons" role="group" aria-label={words.pieces}>
        {brushes.map(({ mark, label, icon }) => (
          <button
            key={mark}
            class="button"
            aria-label={label}
            title={label}
            aria-pressed={mark === brush}
            onClick={() => onBrush(mark)}
          >
            {icon}
          </button>
        ))}
        <Button label={words.clear} onClick={onClear} />
      </div>
      <ChipsField
        label={words.toMove}
        help={words.editHelp}
        value={mover}
        entries={movers.map((name, index) => [index, name])}
        onChange={onMover}
      />
    </div>
  );
}

/** The marks of a board, after a tap with a brush. */
export const toggled = (marks: string, index: number, brush: string) =>
  marks.slice(0, index) + (marks[index] === brush ? EMPTY : brush) + marks.slice(index + 1);
