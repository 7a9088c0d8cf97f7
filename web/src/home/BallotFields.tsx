import { useState } from "preact/hooks";
import { reasonOf, toBase64 } from "../analysis/files";
import { words as analysisWords } from "../analysis/words";
import type { Ballots } from "../generated/messages";
import { SelectField } from "../ui/fields";
import { FileButton } from "../ui/FileButton";
import { words } from "../words";

interface Props {
  ballots: Ballots | null;
  onChange: (ballots: Ballots | null) => void;
}

/** Where a table draws its openings from. */
export function BallotFields({ ballots, onChange }: Props) {
  const [status, setStatus] = useState("");
  async function read(file: File) {
    onChange({ type: "list", file: await toBase64(file) });
    return file.name;
  }
  return (
    <>
      <SelectField<Ballots["type"] | null>
        label={words.ballots}
        help={ballots ? words.ballotsHelp : undefined}
        value={ballots?.type ?? null}
        entries={[
          [null, words.noBallots],
          ["level", words.levelBallots],
          ["list", words.listedBallots],
        ]}
        onChange={(type) => {
          setStatus("");
          onChange(type === "list" ? { type, file: "" } : type && { type });
        }}
      />
      {ballots?.type === "list" && (
        <div class="field">
          <FileButton
            label={analysisWords.openFile}
            onPick={(file) => void read(file).catch(reasonOf).then(setStatus)}
          />
          <small role="status">{status}</small>
        </div>
      )}
    </>
  );
}
