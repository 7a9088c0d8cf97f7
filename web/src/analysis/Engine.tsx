import type { ComponentProps } from "preact";
import { SwitchField } from "../ui/fields";
import { Lines } from "./Lines";
import { words } from "./words";

export const USUAL_MS = 3000;
const DEEP_MS = 20_000;

interface Props extends ComponentProps<typeof Lines> {
  /** 0 while it is switched off. */
  thinkMs: number;
  onThink: (ms: number) => void;
}

export function Engine({ thinkMs, onThink, ...lines }: Props) {
  const { advice } = lines;
  const isOn = thinkMs > 0;
  const hasDepth = isOn && advice !== null && advice.depth > 0;
  return (
    <section class="engine" aria-label={words.engine}>
      <header>
        <SwitchField
          label={words.engine}
          value={isOn}
          onChange={(on) => onThink(on ? USUAL_MS : 0)}
        />
        {hasDepth && <small>{words.depth(advice.depth)}</small>}
        {hasDepth && advice.done && thinkMs < DEEP_MS && !advice.lines[0]?.proven && (
          <button class="button bare" onClick={() => onThink(DEEP_MS)}>
            {words.deeper}
          </button>
        )}
      </header>
      {isOn && <Lines {...lines} />}
    </section>
  );
}
