const SHAPES: Record<string, string> = {
  o: "M0-10Q3.5-4.5 8.2 0 3.5 4.5 0 10-3.5 4.5-8.2 0-3.5-4.5 0-10Z",
  e: "M0-10C3-5 9-2.5 9 2.2 9 7 3.5 8 1 4.5Q1.3 8 3.8 10H-3.8Q-1.3 8-1 4.5C-3.5 8-9 7-9 2.2-9-2.5-3-5 0-10Z",
  c: "M0 9.5C-3 4.5-9.3 1-9.3-4-9.3-10-2-11 0-5 2-11 9.3-10 9.3-4 9.3 1 3 4.5 0 9.5Z",
  p: "M-2.6-1.8A4.5 4.5 0 1 1 2.6-1.8 4.5 4.5 0 1 1 1 3.6Q1.2 8 3.8 10H-3.8Q-1.2 8-1 3.6A4.5 4.5 0 1 1-2.6-1.8Z",
};

export const inkOf = (suit: string) => (suit === "o" || suit === "c" ? "red-suit" : "black-suit");

/** A pip in the current colour, `size` units tall. */
export function Suit({
  suit,
  x = 0,
  y = 0,
  size,
}: {
  suit: string;
  x?: number;
  y?: number;
  size: number;
}) {
  return (
    <path
      d={SHAPES[suit]}
      fill="currentColor"
      transform={`translate(${x} ${y}) scale(${size / 20})`}
    />
  );
}
