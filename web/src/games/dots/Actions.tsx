import { classes } from "../../ui/classes";
import { Icon, type IconName } from "../../ui/Icon";
import type { BoardProps } from "../family";
import { GROUND, writeMove } from "./selectors";
import type { MoveInput } from "./useMoveInput";
import { words } from "./words";

interface Action {
  label: string;
  icon: IconName;
  run: () => void;
  /** It sends the move as it is shown. */
  primary?: boolean;
  disabled?: boolean;
}

type Props = BoardProps & { input: MoveInput };

function actionsOf({ table, play, input }: Props): Action[] {
  const { draft } = input;
  const cancel: Action = { label: words.cancel, icon: "close", run: input.cancel };
  const ground: Action = {
    label: words.previewGrounding,
    icon: "ground",
    run: input.previewGrounding,
  };
  const idle = table.legal.includes(GROUND) ? [ground] : [];
  if (!draft) return idle;
  if (draft.kind === "ground") {
    // The button that was just pressed is on the right, so a second tap there ends nothing.
    return [{ ...ground, label: words.ground, primary: true, run: () => play(GROUND) }, cancel];
  }

  const { point, chains } = draft;
  const send = { primary: true, run: () => play(writeMove(point, chains)) };
  const capture: Action = { ...send, label: words.capture, icon: "loop" };
  if (draft.kind === "redrawn") {
    const disabled = chains.length === 0;
    return [
      { ...capture, disabled },
      { label: words.back, icon: "undo", run: input.stepBack, disabled },
      cancel,
    ];
  }
  if (chains.length === 0)
    return [{ ...send, label: words.confirm(point), icon: "check" }, ...idle];
  return [
    capture,
    { label: words.redraw, icon: "pen", run: () => input.redraw(point) },
    { label: words.decline, icon: "check", run: () => play(point) },
  ];
}

/** The buttons that finish the move being entered. */
export function Actions(props: Props) {
  return actionsOf(props).map(({ label, icon, run, primary = false, disabled }) => (
    <button
      key={label}
      class={classes("button", { primary })}
      disabled={disabled}
      onClick={() => {
        run();
        // This button may be about to vanish, and the keyboard's place with it.
        props.input.aim.camera.ref.current?.focus({ preventScroll: true });
      }}
    >
      <Icon name={icon} />
      {label}
    </button>
  ));
}
