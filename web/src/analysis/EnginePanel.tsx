import type { ComponentProps } from "preact";
import { Button } from "../ui/Button";
import { SwitchField } from "../ui/fields";
import { PvLines } from "./PvLines";
import { words } from "./words";

export const DEFAULT_MS = 3000;
const DEEP_MS = 20_000;

interface Props extends ComponentProps<typeof PvLines> {
  /** 0 while it is switched off. */
  thinkMs: number;
  onThink: (ms: number) => void;
}

export function EnginePanel({ thinkMs, onThink, ...lines }: Props) {
  const { advice } = lines;
  const isOn = thinkMs > 0;
  const hasDepth = isOn && advice !== null && advice.depth > 0;
  return (
    <section class="engine" aria-label={words.engine}>
      <header>
        <SwitchField
          label={words.engine}
          value={isOn}
          onChange={(on) => onThink(on ? DEFAULT_MS : 0)}
        />
        {hasDepth && <small>{words.depth(advice.depth)}</small>}
        {hasDepth && advice.done && thinkMs < DEEP_MS && !advice.lines[0]?.proven && (
          <Button variant="bare" label={words.deeper} onClick={() => onThink(DEEP_MS)} />
        )}
      </header>
      {isOn && <PvLines {...lines} />}
    </section>
  );
}
