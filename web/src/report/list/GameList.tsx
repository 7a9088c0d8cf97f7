import { useState } from "preact/hooks";
import type { Report } from "../../generated/report";
import { IconButton } from "../../ui/IconButton";
import { Panel } from "../Panel";
import { ReplayDialog } from "../replay/ReplayDialog";
import { words } from "../words";
import { NO_FILTER, matches } from "./filter";
import { Filters } from "./Filters";
import { GameRow } from "./GameRow";
import { useOpenGame } from "./useOpenGame";
import "./list.css";

const PAGE_SIZE = 20;

export function GameList({ report, title, note }: { report: Report; title: string; note: string }) {
  const { summary, replays } = report;
  const [{ filter, from }, setView] = useState({ filter: NO_FILTER, from: 0 });
  const { opened, open, close } = useOpenGame();
  const shown = opened !== null && replays[opened];
  const matching = replays.filter((replay) => matches(replay, filter));
  const to = Math.min(from + PAGE_SIZE, matching.length);
  const turn = (pages: number) => () => setView({ filter, from: from + pages * PAGE_SIZE });

  return (
    <Panel title={title} note={note} wide>
      <div class="list-bar">
        <Filters
          players={summary.players}
          filter={filter}
          onChange={(filter) => setView({ filter, from: 0 })}
        />
        <div class="pager">
          <p role="status">
            {to > 0 ? words.shown(from + 1, to, matching.length) : words.noMatches}
          </p>
          <IconButton icon="back" label={words.previousPage} off={from === 0} onClick={turn(-1)} />
          <IconButton
            icon="next"
            label={words.nextPage}
            off={to === matching.length}
            onClick={turn(1)}
          />
        </div>
      </div>
      <ol>
        {matching.slice(from, to).map((replay, index) => (
          <li key={index}>
            <GameRow
              summary={summary}
              replay={replay}
              onOpen={() => open(replays.indexOf(replay))}
            />
          </li>
        ))}
      </ol>
      {shown && <ReplayDialog report={report} replay={shown} onClose={close} />}
    </Panel>
  );
}
