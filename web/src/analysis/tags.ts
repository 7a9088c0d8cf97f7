// What a record's tags say, by their names in PDN, SGF and `json`.

export interface Tag {
  name: string;
  values: string[];
}

export const valuesOf = (tags: Tag[], names: string[]) =>
  tags.flatMap(({ name, values }) => (names.includes(name) ? values : []));

/** Arrows and circles inside a comment, as lichess and lidraughts write them. */
export const DRAWING_COMMAND = /\[%c(?:al|sl)\s+([^\]]*)\]/g;

export const withoutDrawings = (text: string) => text.replace(DRAWING_COMMAND, "").trim();

/** On a move, or on the game. */
export const commentIn = (tags: Tag[]) =>
  valuesOf(tags, ["GC", "C", "comment"]).map(withoutDrawings).filter(Boolean).join(" ");

/** Ahead of a variation's first move. */
export const commentBefore = (tags: Tag[]) => valuesOf(tags, ["before"]).join(" ");

/** After a move's variations. */
export const commentAfter = (tags: Tag[]) => valuesOf(tags, ["after"]).join(" ");

/** PDN's numeric annotation glyphs, from `$1`. */
export const NAGS = ["!", "?", "!!", "??", "!?", "?!"];

export function glyphsOf({ name, values }: Tag) {
  const times = values[0] === "2" ? 2 : 1;
  switch (name) {
    case "mark":
      return values;
    case "glyph":
      return values.map((number) => NAGS[Number(number) - 1] ?? `$${number}`);
    case "TE":
      return ["!".repeat(times)];
    case "BM":
      return ["?".repeat(times)];
    case "IT":
      return ["!?"];
    case "DO":
      return ["?!"];
    default:
      return [];
  }
}

/** Such as `??`. */
export const glyphsIn = (tags: Tag[]) => [...new Set(tags.flatMap(glyphsOf))];

export const withoutResult = (tags: Tag[]) =>
  tags.filter(({ name }) => !/^(Result|Termination|RE)$/i.test(name));
