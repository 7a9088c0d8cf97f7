import { words } from "./words";

/** A dialog's footer, with a download button for each file format. */
export function FormatButtons(props: { formats: string[]; onPick: (format: string) => void }) {
  return (
    <footer>
      {props.formats.map((format) => (
        <button
          key={format}
          class="button"
          aria-label={words.downloadAs(format)}
          onClick={() => props.onPick(format)}
        >
          {format.toUpperCase()}
        </button>
      ))}
    </footer>
  );
}
