import { useLayoutEffect, useState } from "preact/hooks";
import { getStored, setStored } from "../stored";
import { annotated, annotationIn, toggled, type Annotation, type Dialect } from "./annotations";
import type { Markup } from "./markup";
import type { Tag } from "./tags";

export type Annotator = ReturnType<typeof useAnnotation>;

/** Edits the tags of the move on the board. Two taps draw an arrow, or on one place a circle. */
export function useAnnotation(
  ply: object | undefined,
  tags: Tag[],
  dialect: Dialect,
  onChange: (tags: Tag[]) => void,
) {
  const [isDrawing, setDrawing] = useState(false);
  const [from, setFrom] = useState<string | null>(null);
  const [isNumbered, setNumbered] = useState(getStored("analysis.numbered") === "true");
  useLayoutEffect(() => setFrom(null), [ply, isDrawing]);

  const annotation = annotationIn(tags, dialect);
  const change = (part: Partial<Annotation>) => onChange(annotated(tags, dialect, part));
  function draw(place: string) {
    if (from !== null) change({ drawings: toggled(annotation.drawings, from, place) });
    setFrom(from === null ? place : null);
  }
  function number(isOn: boolean) {
    setStored("analysis.numbered", String(isOn));
    setNumbered(isOn);
  }
  const markup: Markup = { ...annotation, from, draw: isDrawing ? draw : null, isNumbered };
  return { annotation, markup, isDrawing, change, setDrawing, number };
}
