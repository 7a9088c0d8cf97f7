import { useState } from "preact/hooks";
import { deckOf, FixedDeck } from "../games/truco/deck";
import type { Action, Snapshot } from "../generated/messages";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { Dialog } from "../ui/Dialog";
import { Face } from "./Face";
import { Meaning } from "./Meaning";
import { words } from "./words";

/** Sends one's partners a gesture, which need not be true. */
export function SignalButton({ table, act }: { table: Snapshot; act: (action: Action) => void }) {
  const [isOpen, setOpen] = useState(false);
  if (!table.signals || table.result || !table.seats.some(({ yours }) => yours)) return null;
  const { rule, gestures, seen, deal } = table.signals;
  const canSend = gestures.length > 0 && table.turn.length > 0;
  const isSent = (name: string) =>
    seen.some(({ seat, gesture }) => seat === table.viewer && gesture === name);

  function send(gesture: string) {
    act({ type: "signal", gesture, deal });
    setOpen(false);
  }

  return (
    <>
      <Button icon="eye" label={words.signal} disabled={!canSend} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={words.title} onClose={() => setOpen(false)}>
          <p class="aside">{words.help(rule)}</p>
          <FixedDeck.Provider value={deckOf(table)}>
            <div class="gestures">
              {gestures.map((gesture) => (
                <button
                  key={gesture.name}
                  class={classes("button", { gold: gesture.is_true })}
                  disabled={!canSend || isSent(gesture.name)}
                  onClick={() => send(gesture.name)}
                >
                  <Face gesture={gesture.name} />
                  <b>
                    <Meaning gesture={gesture} />
                  </b>
                  <small>
                    {words.gesture(gesture.name)}
                    {isSent(gesture.name)
                      ? ` (${words.sent})`
                      : gesture.is_true && ` (${words.isTrue})`}
                  </small>
                </button>
              ))}
            </div>
          </FixedDeck.Provider>
        </Dialog>
      )}
    </>
  );
}
