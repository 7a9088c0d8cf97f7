import { useState } from "preact/hooks";
import type { Report } from "../../generated/report";
import { IconButton } from "../../ui/IconButton";
import { Panel } from "../Panel";
import { Replayer } from "../replay/Replayer";
import { words } from "../words";
import { EVERY_GAME, fits } from "./filter";
import { Filters } from "./Filters";
import { GameRow } from "./GameRow";
import { useOpened } from "./useOpened";
import "./list.css";

const PAGE = 20;

export function GameList({ report }: { report: Report }) {
  const { summary, replays } = report;
  const [{ filter, from }, setView] = useState({ filter: EVERY_GAME, from: 0 });
  const { opened, open, close } = useOpened();
  const shown = opened !== null && replays[opened];
  const fitting = replays.filter((replay) => fits(replay, filter));
  const to = Math.min(from + PAGE, fitting.length);
  const turn = (pages: number) => () => setView({ filter, from: from + pages * PAGE });

  return (
    <Panel title={words.games} note={words.replayNote(replays.length, summary.games)} wide>
      <div class="list-bar">
        <Filters
          players={summary.players}
          filter={filter}
          onChange={(filter) => setView({ filter, from: 0 })}
        />
        <div class="pager">
          <p role="status">
            {to > 0 ? words.shown(from + 1, to, fitting.length) : words.noMatches}
          </p>
          <IconButton icon="back" label={words.previousPage} off={from === 0} onClick={turn(-1)} />
          <IconButton
            icon="next"
            label={words.nextPage}
            off={to === fitting.length}
            onClick={turn(1)}
          />
        </div>
      </div>
      <ol>
        {fitting.slice(from, to).map((replay, index) => (
          <li key={index}>
            <GameRow
              summary={summary}
              replay={replay}
              onOpen={() => open(replays.indexOf(replay))}
            />
          </li>
        ))}
      </ol>
      {shown && <Replayer report={report} replay={shown} onClose={close} />}
    </Panel>
  );
}
