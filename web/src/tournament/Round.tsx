import type { PairingResult, TournamentAction, TournamentView } from "../generated/messages";
import { hrefs } from "../route";
import { entryOf, nameOf } from "./Standings";
import { words } from "./words";

interface Props {
  view: TournamentView;
  round: number;
  /** For the organiser, who can set the results. */
  act?: (action: TournamentAction) => void;
  hasLinks?: boolean;
}

export function Round({ view, round, act, hasLinks }: Props) {
  const { pairings = [], byes = [] } = view.rounds[round] ?? {};
  const name = (entry: number) => (
    <span aria-current={entry === view.own}>{nameOf(entryOf(view, entry))}</span>
  );
  return (
    <ol class="pairings">
      {pairings.map(({ entries: [first, second], result, tables, score }, board) => {
        const soFar = score.some(Boolean)
          ? `(${score.map((it) => words.number(it)).join("–")})`
          : "–";
        return (
          <li key={board}>
            <small>{board + 1}</small>
            {name(first)}
            {act ? (
              <select
                aria-label={words.resultOf(board + 1)}
                value={result ?? ""}
                onChange={({ currentTarget: { value } }) =>
                  act({
                    type: "set-result",
                    round,
                    board,
                    result: value === "" ? null : (value as PairingResult),
                  })
                }
              >
                {[["", soFar], ...Object.entries(words.results)].map(([value, text]) => (
                  <option key={value} value={value}>
                    {text}
                  </option>
                ))}
              </select>
            ) : (
              <b>{result ? words.results[result] : soFar}</b>
            )}
            {name(second)}
            {hasLinks && tables.length > 0 && (
              <p>
                {tables.map((table, index) => (
                  <a key={table} href={hrefs.table(table)}>
                    {words.game(index + 1)}
                  </a>
                ))}
              </p>
            )}
          </li>
        );
      })}
      {byes.map((entry) => (
        <li key={`bye ${entry}`}>
          <small />
          {name(entry)}
          <i>{words.bye}</i>
        </li>
      ))}
    </ol>
  );
}
