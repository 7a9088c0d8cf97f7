import { useRef, useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { words } from "./words";

/** A link, and a button that copies it. */
export function CopyField({ text }: { text: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);

  function copy() {
    field.current?.select();
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- Its successor needs HTTPS, which a home network lacks.
    setCopied(document.execCommand("copy"));
  }

  return (
    <div class="inline">
      <input ref={field} type="text" readOnly aria-label={words.link} value={text} />
      <Button
        icon={copied ? "check" : "copy"}
        label={copied ? words.copied : words.copy}
        onClick={copy}
      />
    </div>
  );
}
