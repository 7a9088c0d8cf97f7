import { skinOf } from "./skins";
import { Position } from "./Position";

const EMPTY = { width: 15, height: 10, last: null, winning: [] };

const MIDDLE_GAME = [
  "...............",
  "...............",
  ".........X.....",
  "....O...X.O....",
  "...X.OOXOX..O..",
  "..O.XOXXO.X....",
  ".....OX.OX.....",
  "....O..X.......",
  "...............",
  "...............",
];

/** Black may not play the crossing of two open threes. */
const DOUBLE_THREE = [
  "...............",
  "...............",
  "......OX.......",
  "...O...XO.X....",
  ".....XX....O...",
  "...XO.O..O.....",
  "........OX.....",
  "...............",
  "...............",
  "...............",
];

export function Cover({ name }: { name: string }) {
  const skin = skinOf(name);
  const position =
    name === "renju"
      ? { rows: DOUBLE_THREE, forbidden: ["7,4"] }
      : { rows: MIDDLE_GAME, forbidden: [] };
  return (
    <svg class={skin.name} viewBox="1.5 1.4 11 6" preserveAspectRatio="xMidYMid slice">
      <g transform="rotate(-5 7 4.5)">
        <Position skin={skin} board={{ ...EMPTY, ...position }} />
      </g>
    </svg>
  );
}
