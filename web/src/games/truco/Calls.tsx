import type { ComponentChildren } from "preact";
import { classes } from "../../ui/classes";
import { Icon } from "../../ui/Icon";
import type { BoardProps } from "../family";
import { actionOf, boardOf, DOWN, isCall } from "./selectors";
import { CALLS, isEnvidoCall, raiseShout, tongueOf } from "./shouts";
import { words } from "./words";

interface CallProps extends BoardProps {
  call: string;
  class?: string;
  title?: string;
  children: ComponentChildren;
}

/** A button that exists only while its call is legal. */
function CallButton({ table, play, call, class: kind = call, title, children }: CallProps) {
  const move = table.legal.find((legal) => isCall(legal, call));
  if (!move) return null;
  const hinted = table.hint !== null && isCall(table.hint, call);
  return (
    <button
      class={classes(`button ${kind}`, { gold: call === "raise" || call === "flor", hinted })}
      title={title}
      data-play={call === "accept" || call === "flor" || undefined}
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
  const { asked, next_stake, fold_cost, contest } = boardOf(props.table);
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
          {words.accept(contest?.points ?? asked)}
        </CallButton>
        {legal
          .map(actionOf)
          .filter(isEnvidoCall)
          .map((call) => (
            <CallButton key={call} call={call} title={tongueOf(props.table)[call]} {...props}>
              {CALLS[call]}
            </CallButton>
          ))}
        <CallButton call="raise" {...props}>
          {raiseShout(props.table, next_stake ?? 0)}
        </CallButton>
      </div>
      <CallButton call="fold" {...props}>
        {words.fold} <small>{words.foldCost(fold_cost)}</small>
      </CallButton>
      <CallButton call="deck" class="fold" {...props}>
        {words.toDeck}
      </CallButton>
    </>
  );
}
