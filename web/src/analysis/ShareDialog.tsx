import { useState } from "preact/hooks";
import type { ErrorMessage, Note } from "../generated/messages";
import { CopyField } from "../online/CopyField";
import { shareUrl } from "../online/links";
import { FormatButtons } from "../past/FormatButtons";
import type { Session } from "../session/useSession";
import { Alert } from "../ui/Alert";
import { Dialog } from "../ui/Dialog";
import { saveFile } from "../ui/saveFile";
import type { GameRecord } from "./tree";
import { words } from "./words";

interface Props {
  session: Session;
  href: string;
  formats: string[];
  /** The formats that have no variations, comments or tags. */
  lossy: string[];
  record: GameRecord;
  isEndingStale: boolean;
  notes: Note[];
  onClose: () => void;
}

/** The position as a link, and the whole tree as a file. */
export function ShareDialog({ session, href, formats, lossy, record, notes, ...props }: Props) {
  const { isEndingStale, onClose } = props;
  const [refusal, setRefusal] = useState<ErrorMessage | null>(null);
  const save = (format: string) =>
    session.ask({ type: "write", games: [[record, notes]], format }, (answer) => {
      if (answer.type === "file") saveFile(answer);
      setRefusal(answer.type === "refused" ? answer.error : null);
    });
  return (
    <Dialog title={words.share} onClose={onClose}>
      <div class="sheet">
        <CopyField text={shareUrl(href, location.href, session.address).href} />
        <p class="aside">{words.shareHelp}</p>
        {lossy.length > 0 && <p class="aside">{words.lossy(lossy)}</p>}
        {isEndingStale && <p class="aside">{words.leftEnding}</p>}
        <Alert text={refusal !== null && words.refused(refusal)} />
      </div>
      <FormatButtons formats={formats} onPick={save} />
    </Dialog>
  );
}
