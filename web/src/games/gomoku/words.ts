export const words = {
  board: (width: number, height: number) => `Board, ${width} by ${height}`,
  confirm: (point: string) => `Play ${point}`,
  hint: (point: string) => `Hint: try ${point}`,
  forbidden: (point: string) => `${point} is forbidden to Black`,
  noMoves: "Five in a row wins: across, down or on a slant.",
  positionHelp: "Rows joined by /, with 0 for empty, N for the first player and B for the second.",
};
