import type { Replay, Summary } from "../../generated/report";
import { classes } from "../../ui/classes";
import { Icon } from "../../ui/Icon";
import { forfeitText, nameOfSide } from "../players";
import { words } from "../words";

interface Props {
  summary: Summary;
  replay: Replay;
  onOpen: () => void;
}

export function GameRow({ summary, replay, onOpen }: Props) {
  const forfeit = forfeitText(summary, replay);
  const name = (side: number) => (
    <span class={classes(`clipped side-${side}`, { won: replay.winner === side })}>
      {nameOfSide(summary, replay, side)}
    </span>
  );
  return (
    <button class="game-row" onClick={onOpen}>
      <small>{replay.number}</small>
      {name(1)}
      <span class="game-score">{words.gameScore(replay.winner)}</span>
      {name(2)}
      <small class="length">{words.length(replay.steps.length)}</small>
      <Icon name="resume" />
      {forfeit && <small class="forfeit clipped">{forfeit}</small>}
    </button>
  );
}
