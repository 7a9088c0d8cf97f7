import { Position } from "./Position";

/** Capitals are live dots, and small letters are captured. */
const PICTURE = [
  "...................",
  "........O..........",
  ".....XX..OO.X..O...",
  "..O.XooXOxxO..X....",
  "...O.XoXOxOX...XO..",
  "..X.O.XO.O.X.O.....",
  "......O.X.X........",
  "...................",
  "...................",
];

const seats = (marks: Record<string, number>) =>
  PICTURE.map((row) => row.replace(/\w/g, (mark) => String(marks[mark])));

const base = (seat: number, chain: string) => ({
  seat,
  chain: chain.split(" "),
  ply: 0,
  covered: false,
});

const board = {
  width: 19,
  height: PICTURE.length,
  dots: seats({ X: 1, x: 1, O: 2, o: 2 }),
  holders: seats({ X: 1, x: 2, O: 2, o: 1 }),
  bases: [base(1, "5,2 6,2 7,3 7,4 6,5 5,4 4,3"), base(2, "9,2 10,2 11,3 10,4 9,5 8,4 8,3")],
  last: "9,5",
};

export function Cover({ name }: { name: string }) {
  const isClose = name === "kropki";
  return (
    <svg
      class="paper"
      viewBox={isClose ? "5.2 0.3 8 6.4" : "3 1 12.6 5"}
      preserveAspectRatio="xMidYMid slice"
    >
      <g transform={`rotate(${isClose ? 4 : -3} 9 3.5)`}>
        <Position board={board} />
      </g>
    </svg>
  );
}
