import { useAnnouncement } from "../announce/LiveRegion";
import { Button } from "../ui/Button";
import { words } from "../words";

/** Covers only the hand, so that everyone can still see what was just played. */
export function Handover({ name, onReveal }: { name: string; onReveal: () => void }) {
  useAnnouncement(words.passTo(name));
  return (
    <div class="handover">
      <h2>{words.passTo(name)}</h2>
      <Button variant="primary" label={words.reveal} data-play onClick={onReveal} />
      <p>{words.revealWhen}</p>
    </div>
  );
}
