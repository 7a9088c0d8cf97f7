import { useState } from "preact/hooks";
import { ENVIDO } from "../../generated/envido-rules";
import { range } from "../../range";
import { parseSpec } from "../../spec";
import { nameOf } from "../../table/seats";
import { Button } from "../../ui/Button";
import { SelectField } from "../../ui/fields";
import type { RecorderProps } from "../family";
import { Prompt, Recorder as CardRecorder } from "../truco/analysis/Recorder";
import { UNSEEN } from "../truco/cards";
import { boardOf } from "../truco/selectors";
import { tongueOf } from "../truco/shouts";
import { words } from "./words";

const SILENCE = "-";

/** Accepts an envido or a flor, with the counts that the hidden hands then gave. */
function Counts({ table, play, isWanted, speakers }: RecorderProps & { speakers: number[] }) {
  const [said, setSaid] = useState(() => table.seats.map(() => SILENCE));
  const counts = range(ENVIDO.maxCount + 1).map(String);
  const entries: [string, string][] = [
    [SILENCE, words.silent],
    ["ok", tongueOf(table).good],
    ...counts.toReversed().map((count): [string, string] => [count, count]),
  ];
  return (
    <Prompt title={words.counts} isWanted={isWanted}>
      <div class="counts">
        {speakers.map((seat) => (
          <SelectField
            key={seat}
            label={nameOf(table, seat)}
            value={said[seat - 1] ?? SILENCE}
            entries={entries}
            onChange={(word) => setSaid(said.with(seat - 1, word))}
          />
        ))}
      </div>
      <Button label={words.accept} onClick={() => play(`accept said:${said.join()}`)} />
    </Prompt>
  );
}

/** Also enters what hidden cards make their seats say. */
export function Recorder(props: RecorderProps) {
  const { table, play } = props;
  const { contest, hands, log, seats_in = [] } = boardOf(table);
  const isHidden = (seat: number) => hands[seat - 1]?.includes(UNSEEN);
  const since = log.slice(log.findLastIndex(({ type }) => type === "deal"));
  const hasSpoken = (seat: number) =>
    since.some((it) => it.type === "play" && it.seat === seat) ||
    since.some((it) => it.type === "call" && it.seat === seat && it.call === "flor");
  // A holder speaks on its turn, or straight after any call.
  const isCalled = ["call", "raise", "contest"].includes(log.at(-1)?.type ?? "");
  const holders = seats_in.filter(
    (seat) => isHidden(seat) && !hasSpoken(seat) && (isCalled || seat === table.turn[0]),
  );
  return (
    <>
      <CardRecorder {...props} />
      {parseSpec(table.game).options.flor === "on" && holders.length > 0 && (
        <div class="buttons">
          {holders.map((seat) => (
            <Button
              key={seat}
              label={words.hiddenFlor(nameOf(table, seat))}
              onClick={() => play(`flor@${seat}`)}
            />
          ))}
        </div>
      )}
      {contest?.speakers.some(isHidden) && (
        <Counts key={table.moves.length} {...props} speakers={contest.speakers} />
      )}
    </>
  );
}
