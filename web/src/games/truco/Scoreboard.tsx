import type { Snapshot } from "../../generated/messages";
import { sideOf, teamOf } from "../../table/seats";
import { Icon } from "../../ui/Icon";
import { boardOf } from "./selectors";
import { words, type TrickOutcome } from "./words";

const TRICKS = [1, 2, 3];
const ICONS = { open: null, tied: "equal", won: "check", lost: "close" } as const;

function outcomeOf(table: Snapshot, side: number, number: number): TrickOutcome {
  const trick = boardOf(table).tricks[number - 1];
  if (!trick?.done) return "open";
  if (trick.winner === null) return "tied";
  return sideOf(table, trick.winner) === side ? "won" : "lost";
}

function TrickMark({ number, outcome }: { number: number; outcome: TrickOutcome }) {
  const icon = ICONS[outcome];
  return (
    <span class={`trick-mark ${outcome}`} role="img" aria-label={words.trickMark(number, outcome)}>
      {icon && <Icon name={icon} />}
    </span>
  );
}

function Team({ table, side }: { table: Snapshot; side: number }) {
  const { score, target } = boardOf(table);
  const points = score[side - 1] ?? 0;
  const team = teamOf(table, side);
  return (
    <div class="team" data-side={side} role="group" aria-label={words.score(team, points, target)}>
      <strong key={points}>{points}</strong>
      <b>{team}</b>
      <div class="trick-marks">
        {TRICKS.map((number) => (
          <TrickMark key={number} number={number} outcome={outcomeOf(table, side, number)} />
        ))}
      </div>
    </div>
  );
}

export function Scoreboard({ table }: { table: Snapshot }) {
  const { stake } = boardOf(table);
  return (
    <div class="scoreboard">
      <Team table={table} side={1} />
      <p class="stake">
        <small>{words.stake}</small> <strong key={stake}>{stake}</strong>
      </p>
      <Team table={table} side={2} />
    </div>
  );
}
