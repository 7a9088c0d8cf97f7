import { expect, test } from "vitest";
import { annotated, annotationIn, toggled } from "./annotations";
import { commentIn } from "./tags";

const tag = (name: string, ...values: string[]) => ({ name, values });

test("SGF gets its own properties, and keeps the others", () => {
  const drawings = toggled(toggled([], "7,7", "8,30"), "0,1", "0,1");
  const annotation = { comment: "Good ", glyph: "??", drawings };
  const tags = annotated([tag("N", "Label"), tag("TE", "1"), tag("C", "Old")], "sgf", annotation);
  expect(tags).toEqual([
    tag("N", "Label"),
    tag("BM", "2"),
    tag("C", "Good "),
    tag("AR", "hh:iE"),
    tag("CR", "ab"),
  ]);
  expect(annotationIn(tags, "sgf")).toEqual(annotation);
  expect(annotationIn([tag("CR", "aa:bb")], "sgf").drawings).toHaveLength(4);
});

test("lidraughts' shapes are read from a comment, and keep their colours", () => {
  const tags = [
    tag("glyph", "5"),
    tag("glyph", "14"),
    tag("comment", "Sharp [%csl R07][%cal G3228,B0106]"),
  ];
  const { drawings, ...rest } = annotationIn(tags, "pdn");
  expect([rest, commentIn(tags)]).toEqual([{ comment: "Sharp", glyph: "!?" }, "Sharp"]);
  expect(annotated(tags, "pdn", { glyph: "", drawings: toggled(drawings, "32", "28") })).toEqual([
    tag("glyph", "14"),
    tag("comment", "Sharp"),
    tag("comment", "[%csl R07][%cal B0106]"),
  ]);
});
