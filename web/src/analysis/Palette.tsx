import type { ComponentChildren } from "preact";
import { ChipsField } from "../ui/fields";
import { words } from "./words";

export const EMPTY = ".";

/** Something to put on a board, by its letter in the board's rows. */
export interface Pen {
  mark: string;
  label: string;
  icon: ComponentChildren;
}

interface Props {
  pens: Pen[];
  pen: string;
  onPen: (mark: string) => void;
  /** What those who may move are called. */
  movers: string[];
  mover: number;
  onMover: (index: number) => void;
  onClear: () => void;
}

/** The controls of a position's editor. Putting a piece on its like takes it off. */
export function Palette({ pens, pen, onPen, movers, mover, onMover, onClear }: Props) {
  return (
    <div class="palette">
      <div class="buttons" role="group" aria-label={words.pieces}>
        {pens.map(({ mark, label, icon }) => (
          <button
            key={mark}
            class="button"
            aria-label={label}
            title={label}
            aria-pressed={mark === pen}
            onClick={() => onPen(mark)}
          >
            {icon}
          </button>
        ))}
        <button class="button" onClick={onClear}>
          {words.clear}
        </button>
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

/** The marks of a board, after a tap with a pen. */
export const toggled = (marks: string, index: number, pen: string) =>
  marks.slice(0, index) + (marks[index] === pen ? EMPTY : pen) + marks.slice(index + 1);
