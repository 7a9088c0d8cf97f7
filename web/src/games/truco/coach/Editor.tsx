import { useEffect, useState } from "preact/hooks";
import { range } from "../../../range";
import { nameOf, teamOf } from "../../../table/seats";
import { ChipsField, SelectField } from "../../../ui/fields";
import type { EditorProps } from "../../family";
import { boardOf } from "../reading";
import { words } from "./words";

/** The score. The cards are entered on the board, as the hand's first move. */
export function Editor({ table, onChange }: EditorProps) {
  const { score: start, target, leader: first } = boardOf(table);
  const [score, setScore] = useState(start.map((points) => Math.min(points, target - 1)));
  const [leader, setLeader] = useState(first);
  useEffect(() => onChange(`${score.join("-")}/${leader}`), [score, leader]);
  return (
    <div class="card-panel">
      {score.map((points, index) => (
        <SelectField
          key={index}
          label={words.points(teamOf(table, index + 1))}
          value={points}
          entries={range(target).map((points) => [points, String(points)])}
          onChange={(points) => setScore(score.with(index, points))}
        />
      ))}
      <ChipsField
        label={words.leads}
        value={leader}
        entries={table.seats.map((_, index) => [index + 1, nameOf(table, index + 1)])}
        onChange={setLeader}
      />
    </div>
  );
}
