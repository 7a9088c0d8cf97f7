import { nameOf } from "../../table/seats";
import type { EditorProps } from "../family";
import { GridEditor } from "../grid/GridEditor";
import { DotIcon } from "./Dot";
import { boardOf } from "./reading";
import { Sheet } from "./Sheet";

const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** SGF, which has two colours. */
function write(rows: string[], mover: number) {
  const listed = (name: string, seat: string) => {
    const points = rows.flatMap((row, y) =>
      Array.from(row).flatMap((mark, x) =>
        mark === seat ? [`[${LETTERS.charAt(x)}${LETTERS.charAt(y)}]`] : [],
      ),
    );
    return points.length > 0 ? name + points.join("") : "";
  };
  return `${listed("AB", "1")}${listed("AW", "2")}PL[${"BW".charAt(mover)}]`;
}

export function Editor(props: EditorProps) {
  const { table } = props;
  const board = boardOf(table);
  const pen = (seat: number) => ({
    mark: String(seat),
    label: nameOf(table, seat),
    icon: <DotIcon seat={seat} />,
  });
  return (
    <GridEditor
      {...props}
      look="paper dots-game"
      rows={board.dots.map((row) => row.replace(/[34]/g, "."))}
      pens={[pen(1), pen(2)]}
      mover={table.turn[0] === 2 ? 1 : 0}
      draw={(dots) => <Sheet board={{ ...board, dots, holders: dots, bases: [], last: null }} />}
      name={String}
      write={write}
    />
  );
}
