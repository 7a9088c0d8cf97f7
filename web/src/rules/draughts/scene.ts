import { squareAt, type Layout } from "../../games/draughts/squares";
import { parsePoint } from "../../games/grid/points";
import { marksIn, sizeOf } from "../picture";

/** Part of a board, with White going up. `w` and `b` are men, and `W` and `B` are kings. */
export interface Scene {
  picture: string;
  /** The stops of a move, each as `x,y` in the picture. */
  route?: string;
  /** The picture begins at White's far row. */
  atFarRow?: boolean;
  /** The man that moves ends as a king. */
  crowned?: boolean;
}

/** Lays a scene on a whole board. Unless it fills the board, its top left square is dark. */
export function layOut({ picture, route, atFarRow }: Scene, size: number) {
  const layout: Layout = { size, algebraic: false, turned: false };
  const corner = sizeOf(picture).width === size ? { x: 0, y: 0 } : { x: 1, y: atFarRow ? 0 : 2 };
  const squareOf = ({ x, y }: typeof corner) =>
    squareAt({ x: x + corner.x, y: y + corner.y }, layout) ?? 0;
  return {
    layout,
    corner,
    pieces: marksIn(picture).map((piece) => ({ square: squareOf(piece), mark: piece.mark })),
    path: route?.split(" ").map(parsePoint).map(squareOf) ?? [],
  };
}
