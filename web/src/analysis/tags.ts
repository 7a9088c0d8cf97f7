// What a record's tags say, by their names in PDN, SGF and `json`.

export interface Tag {
  name: string;
  values: string[];
}

const valuesOf = (tags: Tag[], names: string[]) =>
  tags.flatMap(({ name, values }) => (names.includes(name) ? values : []));

/** On a move, or on the game. */
export const commentIn = (tags: Tag[]) => valuesOf(tags, ["GC", "C", "comment"]).join(" ");

/** Ahead of a variation's first move. */
export const commentBefore = (tags: Tag[]) => valuesOf(tags, ["before"]).join(" ");

/** After a move's variations. */
export const commentAfter = (tags: Tag[]) => valuesOf(tags, ["after"]).join(" ");

/** PDN's numeric annotation glyphs, from `$1`. */
const NAGS = ["!", "?", "!!", "??", "!?", "?!"];

function glyphsOf({ name, values }: Tag) {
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
