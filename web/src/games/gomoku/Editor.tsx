import type { EditorProps } from "../family";
import { GridEditor } from "../grid/GridEditor";
import { lookOf } from "./looks";
import { PieceIcon } from "./PieceIcon";
import { pointLabel } from "./points";
import { boardOf } from "./reading";
import { Position } from "./Position";
import { named } from "./words";

const LETTERS: Record<string, string> = { X: "N", O: "B" };

const write = (rows: string[], mover: number) =>
  `${rows.map((row) => row.replace(/./g, (mark) => LETTERS[mark] ?? "0")).join("/")}:${"NB".charAt(mover)}`;

export function Editor(props: EditorProps) {
  const [board, look] = [boardOf(props.table), lookOf(props.table.name)];
  const brush = (mark: string, index: 0 | 1) => ({
    mark,
    label: named(look.colours[index]),
    icon: <PieceIcon look={look} colour={index + 1} />,
  });
  return (
    <GridEditor
      {...props}
      look={look.name}
      countsUpwards={look.countsUpwards}
      rows={board.rows}
      pens={[brush("X", 0), brush("O", 1)]}
      mover={board.next === "O" ? 1 : 0}
      draw={(rows) => (
        <Position look={look} board={{ ...board, rows, last: null, winning: [], forbidden: [] }} />
      )}
      name={(point) => pointLabel(point, board)}
      write={write}
    />
  );
}
