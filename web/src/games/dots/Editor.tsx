import type { DotsBase } from "../../generated/dots";
import { nameOf } from "../../table/seats";
import type { EditorProps } from "../family";
import { GridEditor } from "../grid/GridEditor";
import { parsePoint } from "../grid/points";
import { DotIcon } from "./Dot";
import { boardOf, hasLiveDot } from "./selectors";
import { Position } from "./Position";

const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

const lettersOf = ({ x, y }: { x: number; y: number }) => LETTERS.charAt(x) + LETTERS.charAt(y);

const property = (name: string, values: string[]) =>
  values.length > 0 ? name + values.map((value) => `[${value}]`).join("") : "";

/** By seat. SGF has two colours, and the rest are Folkplay's own. */
const SEATS = [
  { dots: "AB", turn: "B" },
  { dots: "AW", turn: "W" },
  { dots: "AT", turn: "3" },
  { dots: "AF", turn: "4" },
];

function write(rows: string[], mover: number, bases: DotsBase[]) {
  const dotsOf = (seat: string) =>
    rows.flatMap((row, y) =>
      Array.from(row).flatMap((mark, x) => (mark === seat ? [lettersOf({ x, y })] : [])),
    );
  const chains = bases.map(({ chain }) => chain.map(parsePoint).map(lettersOf).join(""));
  const dots = SEATS.map((it, index) => property(it.dots, dotsOf(String(index + 1)))).join("");
  return `${dots}${property("AC", chains)}PL[${SEATS[mover]?.turn ?? "B"}]`;
}

export function Editor(props: EditorProps) {
  const { table } = props;
  const board = boardOf(table);
  const unbroken = (dots: string[]) =>
    board.bases.filter(({ seat, chain }) =>
      chain.every((point) => hasLiveDot({ dots, holders: dots }, point, seat)),
    );
  const pen = (seat: number) => ({
    mark: String(seat),
    label: nameOf(table, seat),
    icon: <DotIcon seat={seat} />,
  });
  return (
    <GridEditor
      {...props}
      skin="paper dots-game"
      rows={board.dots}
      brushes={table.seats.map((_, index) => pen(index + 1))}
      mover={(table.turn[0] ?? 1) - 1}
      draw={(dots) => (
        <Position board={{ ...board, dots, holders: dots, bases: unbroken(dots), last: null }} />
      )}
      name={String}
      write={(dots, mover) => write(dots, mover, unbroken(dots))}
    />
  );
}
