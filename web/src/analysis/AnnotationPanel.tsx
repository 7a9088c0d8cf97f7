import { familyOf } from "../games/registry";
import type { Snapshot } from "../generated/messages";
import { Button } from "../ui/Button";
import { SwitchField } from "../ui/fields";
import { NAGS } from "./tags";
import type { Annotator } from "./useAnnotation";
import { words } from "./words";

const MAX_COMMENT = 10_000;

/** The comment and the mark of the move on the board. */
export function AnnotationPanel({ table, annotator }: { table: Snapshot; annotator: Annotator }) {
  const { annotation, markup, change, number } = annotator;
  return (
    <section class="annotation" aria-label={words.annotate}>
      <label class="field">
        <b>{words.comment}</b>
        <textarea
          rows={2}
          maxLength={MAX_COMMENT}
          value={annotation.comment}
          onInput={({ currentTarget }) => change({ comment: currentTarget.value })}
        />
      </label>
      <div class="buttons">
        {table.moves.length > 0 &&
          NAGS.map((glyph, index) => (
            <Button
              key={glyph}
              label={glyph}
              aria-label={words.glyph(index + 1)}
              title={words.glyph(index + 1)}
              aria-pressed={annotation.glyph === glyph}
              onClick={() => change({ glyph: annotation.glyph === glyph ? "" : glyph })}
            />
          ))}
        {annotation.drawings.length > 0 && (
          <Button label={words.erase} onClick={() => change({ drawings: [] })} />
        )}
      </div>
      {familyOf(table).hasStones && (
        <SwitchField label={words.numbered} value={markup.isNumbered} onChange={number} />
      )}
    </section>
  );
}
