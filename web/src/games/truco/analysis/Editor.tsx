import { useEffect } from "preact/hooks";
import { useDraft } from "../../../analysis/draft";
import { range } from "../../../range";
import { nameOf, teamOf } from "../../../table/seats";
import { ChipsField, SelectField } from "../../../ui/fields";
import type { EditorProps } from "../../family";
import { boardOf } from "../selectors";
import { words } from "./words";

/** The score. The cards are entered on the board, as the hand's first move. */
export function Editor({ table, onChange }: EditorProps) {
  const { score: start, target, leader: first } = boardOf(table);
  const [{ score, leader }, change] = useDraft({
    score: start.map((points) => Math.min(points, target - 1)),
    leader: first,
  });
  const position = `${score.join("-")}/${leader}`;
  useEffect(() => onChange(position), [position]);
  return (
    <div class="card-panel">
      {score.map((points, index) => (
        <SelectField
          key={index}
          label={words.points(teamOf(table, index + 1))}
          value={points}
          entries={range(target).map((points) => [points, String(points)])}
          onChange={(points) => change({ score: score.with(index, points) })}
        />
      ))}
      <ChipsField
        label={words.leads}
        value={leader}
        entries={table.seats.map((_, index) => [index + 1, nameOf(table, index + 1)])}
        onChange={(leader) => change({ leader })}
      />
    </div>
  );
}
