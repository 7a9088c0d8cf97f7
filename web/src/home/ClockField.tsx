import type { TimeControl } from "../generated/messages";
import { SelectField } from "../ui/fields";
import { words } from "../words";

const control = (minutes: number, seconds: number) => ({
  start_ms: 60_000 * minutes,
  increment_ms: 1000 * seconds,
});
const CLOCKS = [
  control(1, 0),
  control(3, 2),
  control(5, 3),
  control(10, 5),
  control(15, 10),
  control(30, 20),
];

export function ClockField(props: {
  value: TimeControl | null;
  onChange: (clock: TimeControl | null) => void;
}) {
  return (
    <SelectField
      label={words.clock}
      entries={[[null, words.noClock], ...CLOCKS.map((it) => [it, words.timeControl(it)] as const)]}
      {...props}
    />
  );
}
