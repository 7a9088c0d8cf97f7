import type { TargetedKeyboardEvent } from "preact";
import { classes } from "../../ui/classes";
import { pieceOn } from "./selectors";
import { gridStyle, squareName, squaresOf, type Layout } from "./squares";
import type { MoveInput } from "./useMoveInput";
import type { BoardFrame } from "./useMoveAnimation";
import { words } from "./words";

interface Props {
  frame: BoardFrame;
  layout: Layout;
  input: MoveInput;
  /** For a spectator. */
  disabled: boolean;
}

/** The dark squares, in the screen's order. Tab visits those that can be chosen, and arrows all. */
export function SquareButtons({ frame, layout, input, disabled }: Props) {
  const { squares, path, jumped } = frame;
  const all = squaresOf(layout.size);
  const mustCapture = input.ways.some(({ captured }) => captured.length > 0);

  function occupant(square: number) {
    if (square === path.at(-1)) return pieceOn(squares, path[0] ?? square);
    return square === path[0] ? null : pieceOn(squares, square);
  }

  function onKeyDown(event: TargetedKeyboardEvent<HTMLElement>, index: number) {
    const { currentTarget, key } = event;
    if (key === "Escape") input.takeBack();
    const row = layout.size / 2;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -row, ArrowDown: row }[key];
    if (step === undefined) return;
    event.preventDefault();
    currentTarget.parentElement?.querySelectorAll("button")[index + step]?.focus();
  }

  return (layout.turned ? all.reverse() : all).map((square, index) => {
    const [movable, target] = [input.movable.includes(square), input.targets.includes(square)];
    const chosen = square === input.path.at(-1);
    const end = !target && !chosen && input.ends.includes(square);
    const bound = movable && mustCapture;
    const state = { jumped: jumped.includes(square), target, bound, movable };
    return (
      <button
        key={square}
        class={classes("dark-square", { movable, target, end, chosen, bound })}
        style={gridStyle(square, layout)}
        aria-label={words.square(squareName(square, layout), occupant(square), state)}
        aria-pressed={chosen || undefined}
        tabIndex={movable || target || chosen || (input.isDrawing && index === 0) ? 0 : -1}
        data-play={movable || target || undefined}
        disabled={disabled}
        // A pointer has chosen already, on pressing.
        onClick={({ detail }) => detail === 0 && input.choose(square)}
        onKeyDown={(event) => onKeyDown(event, index)}
      />
    );
  });
}
