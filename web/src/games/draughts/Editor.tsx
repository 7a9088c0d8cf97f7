import { useEffect, useState } from "preact/hooks";
import { useDraft } from "../../analysis/draft";
import { EMPTY, Palette, toggled } from "../../analysis/Palette";
import { words as analysisWords } from "../../analysis/words";
import { classes } from "../../ui/classes";
import type { EditorProps } from "../family";
import { Checkerboard } from "./Checkerboard";
import { Coordinates } from "./Coordinates";
import { DiscIcon } from "./Disc";
import { Pieces } from "./Pieces";
import { boardOf, pieceOn } from "./selectors";
import { gridStyle, squareName, squaresOf } from "./squares";
import { words } from "./words";

const IDLE = { jumped: false, target: false, bound: false, movable: false };

function fen(squares: string, mover: number) {
  const listed = (man: string) =>
    Array.from(squares).flatMap((mark, index) =>
      mark.toLowerCase() === man ? [`${mark === man ? "" : "K"}${index + 1}`] : [],
    );
  return `${"WB".charAt(mover)}:W${listed("w").join()}:B${listed("b").join()}`;
}

export function Editor({ table, onChange }: EditorProps) {
  const board = boardOf(table);
  const { size, algebraic } = board;
  const layout = { size, algebraic, turned: false };
  const [{ squares, mover }, change] = useDraft({
    squares: board.squares,
    mover: board.mover === "white" ? 0 : 1,
  });
  const [brush, setBrush] = useState("w");
  useEffect(() => onChange(fen(squares, mover)), [squares, mover]);
  const brushes = (["w", "W", "b", "B"] as const).map((mark) => {
    const piece = pieceOn(mark, 1);
    return { mark, label: analysisWords.draughtsmen[mark], icon: piece && <DiscIcon {...piece} /> };
  });

  return (
    <div class="draughts editor" data-look={table.name}>
      <div class={classes("board-frame", { algebraic })} style={{ "--size": size }}>
        <div class="squares" role="group" aria-label={words.board(size)}>
          <svg viewBox={`0 0 ${size} ${size}`} aria-hidden="true">
            <Checkerboard layout={layout} />
            <Coordinates layout={layout} />
          </svg>
          {squaresOf(size).map((square) => (
            <button
              key={square}
              class="dark-square"
              style={gridStyle(square, layout)}
              aria-label={words.square(squareName(square, layout), pieceOn(squares, square), IDLE)}
              onClick={() => change({ squares: toggled(squares, square - 1, brush) })}
            />
          ))}
          <Pieces frame={{ squares, path: [], jumped: [] }} layout={layout} held={null} />
        </div>
      </div>
      <Palette
        {...{ brushes, brush, mover }}
        movers={[analysisWords.white, analysisWords.black]}
        onBrush={setBrush}
        onMover={(mover) => change({ mover })}
        onClear={() => change({ squares: EMPTY.repeat(squares.length) })}
      />
    </div>
  );
}
