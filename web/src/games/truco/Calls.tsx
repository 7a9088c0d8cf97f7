import type { ComponentChildren } from "preact";
import { classes } from "../../ui/classes";
import { Icon } from "../../ui/Icon";
import type { BoardProps } from "../family";
import { boardOf, DOWN, isCall, type Call } from "./selectors";
import { words } from "./words";

interface CallProps extends BoardProps {
  call: Call;
  children: ComponentChildren;
}

/** A button that exists only while its call is legal. */
function CallButton({ table, play, call, children }: CallProps) {
  const move = table.legal.find((legal) => isCall(legal, call));
  if (!move) return null;
  const hinted = table.hint !== null && isCall(table.hint, call);
  return (
    <button
      class={classes(`button ${call}`, { gold: call === "raise", hinted })}
      data-play={call === "accept" || undefined}
      onClick={() => play(move)}
    >
      {children}
    </button>
  );
}

interface Props extends BoardProps {
  down: boolean;
  onDown: (down: boolean) => void;
}

/** Everything that a seat can do, but for playing a card. */
export function Calls({ down, onDown, ...props }: Props) {
  const { legal, hint } = props.table;
  const { asked, next_stake, fold_cost } = boardOf(props.table);
  return (
    <>
      <div class="calls">
        {legal.some((move) => move.endsWith(DOWN)) && (
          <button
            class={classes("button", { hinted: !down && !!hint?.endsWith(DOWN) })}
            aria-pressed={down}
            onClick={() => onDown(!down)}
          >
            <Icon name="flip" />
            {words.faceDown}
          </button>
        )}
        <CallButton call="accept" {...props}>
          <Icon name="check" />
          {words.accept(asked)}
        </CallButton>
        <CallButton call="raise" {...props}>
          {words.shout(next_stake ?? 0)}
        </CallButton>
      </div>
      <CallButton call="fold" {...props}>
        {words.fold} <small>{words.foldCost(fold_cost)}</small>
      </CallButton>
    </>
  );
}
