import { Button } from "../ui/Button";
import { words } from "./words";

/** A dialog's footer, with a download button for each file format. */
export function FormatButtons(props: { formats: string[]; onPick: (format: string) => void }) {
  return (
    <footer>
      {props.formats.map((format) => (
        <Button
          key={format}
          label={format.toUpperCase()}
          aria-label={words.downloadAs(format)}
          onClick={() => props.onPick(format)}
        />
      ))}
    </footer>
  );
}
