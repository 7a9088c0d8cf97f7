// What a person adds to a move, written as the tags that other programs read.
import { formatPoint, parsePoint } from "../games/grid/points";
import {
  DRAWING_COMMAND,
  glyphsIn,
  glyphsOf,
  NAGS,
  valuesOf,
  withoutDrawings,
  type Tag,
} from "./tags";

/** An arrow, or a circle if both places are the same. A place is a point, a square or a card. */
export interface Drawing {
  from: string;
  to: string;
  /** lichess's letter. */
  colour: string;
}

export interface Annotation {
  comment: string;
  /** Such as `!?`, or empty. */
  glyph: string;
  drawings: Drawing[];
}

/** SGF has properties of its own. PDN and `json` share the other names. */
export type Dialect = "sgf" | "pdn";

const GREEN = "G";
const SGF_LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const SGF_GLYPHS: Record<string, [name: string, value: string]> = {
  "!": ["TE", "1"],
  "!!": ["TE", "2"],
  "?": ["BM", "1"],
  "??": ["BM", "2"],
  "!?": ["IT", ""],
  "?!": ["DO", ""],
};

const isCircle = ({ from, to }: Drawing) => from === to;

const fromSgf = (letters: string) =>
  formatPoint({
    x: SGF_LETTERS.indexOf(letters.charAt(0)),
    y: SGF_LETTERS.indexOf(letters.charAt(1)),
  });

function toSgf(place: string) {
  const { x, y } = parsePoint(place);
  return SGF_LETTERS.charAt(x) + SGF_LETTERS.charAt(y);
}

/** A list of circles may hold a rectangle, as its two corners. */
function pointsIn(value: string) {
  const [from, to = from] = value.split(":").map(fromSgf).map(parsePoint);
  const points = [];
  if (from && to)
    for (let y = from.y; y <= to.y; y++)
      for (let x = from.x; x <= to.x; x++) points.push(formatPoint({ x, y }));
  return points;
}

function drawingsIn(tags: Tag[], dialect: Dialect): Drawing[] {
  if (dialect === "sgf") {
    const arrows = valuesOf(tags, ["AR"]).map((value) => value.split(":").map(fromSgf));
    const circles = valuesOf(tags, ["CR"])
      .flatMap(pointsIn)
      .map((point) => [point]);
    return [...arrows, ...circles].map(([from = "", to = from]) => ({ from, to, colour: GREEN }));
  }
  const commands = [...valuesOf(tags, ["comment"]).join().matchAll(DRAWING_COMMAND)];
  const items = commands.flatMap(([, list = ""]) => [...list.matchAll(/([A-Z])(\w\w)(\w\w)?/g)]);
  return items.map(([, colour = GREEN, from = "", to = from]) => ({ from, to, colour }));
}

export function annotationIn(tags: Tag[], dialect: Dialect): Annotation {
  // A space that has just been typed must stay.
  const shown = (text: string) => (text.search(DRAWING_COMMAND) < 0 ? text : withoutDrawings(text));
  return {
    comment: valuesOf(tags, ["C", "comment"]).map(shown).filter(Boolean).join("\n"),
    glyph: glyphsIn(tags).find((glyph) => NAGS.includes(glyph)) ?? "",
    drawings: drawingsIn(tags, dialect),
  };
}

function sgfTags({ comment, glyph, drawings }: Annotation): Tag[] {
  const [name, value] = SGF_GLYPHS[glyph] ?? [];
  const arrows = drawings.filter((it) => !isCircle(it));
  return [
    ...(name === undefined ? [] : [{ name, values: [value ?? ""] }]),
    { name: "C", values: [comment].filter(Boolean) },
    { name: "AR", values: arrows.map(({ from, to }) => `${toSgf(from)}:${toSgf(to)}`) },
    { name: "CR", values: drawings.filter(isCircle).map(({ from }) => toSgf(from)) },
  ];
}

function pdnTags({ comment, glyph, drawings }: Annotation): Tag[] {
  const command = (name: string, items: string[]) =>
    items.length > 0 ? `[%${name} ${items.join()}]` : "";
  const arrows = drawings.filter((it) => !isCircle(it)).map((it) => it.colour + it.from + it.to);
  const circles = drawings.filter(isCircle).map((it) => it.colour + it.from);
  return [
    { name: "mark", values: [glyph].filter(Boolean) },
    { name: "comment", values: [comment].filter(Boolean) },
    { name: "comment", values: [command("csl", circles) + command("cal", arrows)].filter(Boolean) },
  ];
}

/** The tags with part of their annotation changed. All others stay. */
export function annotated(tags: Tag[], dialect: Dialect, change: Partial<Annotation>) {
  const annotation = { ...annotationIn(tags, dialect), ...change };
  const isRewritten = (tag: Tag) =>
    ["C", "comment", ...(dialect === "sgf" ? ["AR", "CR"] : [])].includes(tag.name) ||
    glyphsOf(tag).some((glyph) => NAGS.includes(glyph));
  const written = (dialect === "sgf" ? sgfTags : pdnTags)(annotation);
  return [
    ...tags.filter((tag) => !isRewritten(tag)),
    ...written.filter((it) => it.values.length > 0),
  ];
}

/** Drawing a shape again erases it. */
export function toggled(drawings: Drawing[], from: string, to: string) {
  const others = drawings.filter((it) => it.from !== from || it.to !== to);
  return others.length < drawings.length ? others : [...drawings, { from, to, colour: GREEN }];
}
