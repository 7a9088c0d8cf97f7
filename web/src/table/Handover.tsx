import { words } from "../words";

/** Covers only the hand, so that everyone can still see what was just played. */
export function Handover({ name, onReveal }: { name: string; onReveal: () => void }) {
  return (
    <div class="handover">
      <h2>{words.passTo(name)}</h2>
      <button class="button primary" onClick={onReveal}>
        {words.reveal}
      </button>
      <p>{words.revealWhen}</p>
    </div>
  );
}
