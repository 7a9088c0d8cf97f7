import { useState } from "preact/hooks";
import type { Note } from "../generated/messages";
import { CopyField } from "../online/CopyField";
import { linkAt } from "../online/links";
import { words as past } from "../past/words";
import type { Session } from "../session/useSession";
import { Dialog } from "../ui/Dialog";
import { saveFile } from "../ui/saveFile";
import type { GameRecord } from "./tree";
import { words } from "./words";

interface Props {
  session: Session;
  href: string;
  formats: string[];
  record: GameRecord;
  notes: Note[];
  onClose: () => void;
}

/** The position as a link, and the whole tree as a file. */
export function Share({ session, href, formats, record, notes, onClose }: Props) {
  const [refusal, setRefusal] = useState<string | null>(null);
  const save = (format: string) =>
    session.ask({ type: "write", record, notes, format }, (answer) => {
      if (answer.type === "file") saveFile(answer);
      setRefusal(answer.type === "refused" ? answer.message : null);
    });
  return (
    <Dialog title={words.share} onClose={onClose}>
      <div class="share-sheet">
        <CopyField text={linkAt(href, location.href, session.address).href} />
        <p class="aside">{words.shareHelp}</p>
        <p role="alert" class="said">
          {refusal !== null && words.refused(refusal)}
        </p>
      </div>
      <footer>
        {formats.map((format) => (
          <button
            key={format}
            class="button"
            aria-label={past.downloadAs(format)}
            onClick={() => save(format)}
          >
            {format.toUpperCase()}
          </button>
        ))}
      </footer>
    </Dialog>
  );
}
