export const words = {
  board: (width: number, height: number) => `Board, ${width} by ${height}`,
  keys: "Aim with the arrow keys, and choose with Enter",
  confirm: (point: string) => `Play ${point}`,
  hint: (point: string) => `Hint: try ${point}`,
};
