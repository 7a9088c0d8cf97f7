import type { EditorProps } from "../family";
import { GridEditor } from "../grid/GridEditor";
import { skinOf } from "./skins";
import { PieceIcon } from "./PieceIcon";
import { pointLabel } from "./points";
import { boardOf } from "./selectors";
import { Position } from "./Position";
import { named } from "./words";

const LETTERS: Record<string, string> = { X: "N", O: "B" };

const write = (rows: string[], mover: number) =>
  `${rows.map((row) => row.replace(/./g, (mark) => LETTERS[mark] ?? "0")).join("/")}:${"NB".charAt(mover)}`;

export function Editor(props: EditorProps) {
  const [board, skin] = [boardOf(props.table), skinOf(props.table.name)];
  const brush = (mark: string, index: 0 | 1) => ({
    mark,
    label: named(skin.colours[index]),
    icon: <PieceIcon skin={skin} colour={index + 1} />,
  });
  return (
    <GridEditor
      {...props}
      skin={skin.name}
      countsUpwards={skin.countsUpwards}
      rows={board.rows}
      brushes={[brush("X", 0), brush("O", 1)]}
      mover={board.next === "O" ? 1 : 0}
      draw={(rows) => (
        <Position skin={skin} board={{ ...board, rows, last: null, winning: [], forbidden: [] }} />
      )}
      name={(point) => pointLabel(point, board)}
      write={write}
    />
  );
}
