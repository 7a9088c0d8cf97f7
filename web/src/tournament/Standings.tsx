import { words as clubWords } from "../club/words";
import type { Standing, TournamentView } from "../generated/messages";
import { words as common } from "../words";
import { words } from "./words";

export const nameOf = (entry: Standing | undefined) =>
  common.team(entry?.players.map(({ name }) => name) ?? []);

export const entryOf = ({ standings }: TournamentView, entry: number | null) =>
  standings.find((it) => it.entry === entry);

export function Standings({
  view,
  rows = view.standings,
}: {
  view: TournamentView;
  rows?: Standing[];
}) {
  const marksOf = ({ players, is_withdrawn }: Standing) =>
    [
      players.some((it) => it.is_guest) && common.guest,
      players.length < view.team_size && words.needsPartner,
      is_withdrawn && words.withdrawn,
    ].filter(Boolean);
  return (
    <table class="ranking" aria-label={words.standings}>
      <thead>
        <tr>
          <th>#</th>
          <th>{clubWords.name}</th>
          <th>{words.points}</th>
          {view.setup.rounds !== null && (
            <th>
              <abbr title="Buchholz">Bh</abbr>
            </th>
          )}
          <th>
            <abbr title="Sonneborn–Berger">SB</abbr>
          </th>
        </tr>
      </thead>
      <tbody>
        {rows.map((it) => (
          <tr key={it.entry} aria-current={it.entry === view.own}>
            <td>{it.rank}</td>
            <td>
              {nameOf(it)} <small class="aside">{marksOf(it).join(", ")}</small>
            </td>
            <td>
              <b>{words.number(it.points)}</b>
            </td>
            {it.buchholz !== null && <td>{words.number(it.buchholz)}</td>}
            <td>{words.number(it.sonneborn_berger)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
