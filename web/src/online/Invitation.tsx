import { useMemo, useRef, useState } from "preact/hooks";
import { encode } from "uqr";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { IconButton } from "../ui/IconButton";
import { linkTo } from "./links";
import { words } from "./words";

interface Props {
  id: string;
  address: string | null;
  code?: string | null;
}

function QrCode({ text }: { text: string }) {
  const { size, data } = useMemo(() => encode(text, { border: 3, ecc: "M" }), [text]);
  const dark = data.flatMap((row, y) => row.map((on, x) => (on ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={words.qrCode}>
      <path d={dark.join("")} />
    </svg>
  );
}

export function Invitation({ id, address, code }: Props) {
  const { href, isLocal } = linkTo(id, location.href, address);
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);

  function copy() {
    field.current?.select();
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- Its successor needs HTTPS, which a home network lacks.
    setCopied(document.execCommand("copy"));
  }

  return (
    <div class="invitation">
      {!isLocal && <QrCode text={href} />}
      <div>
        {code && (
          <p class="code">
            {words.code} <strong>{code}</strong>
          </p>
        )}
        <div class="inline">
          <input ref={field} type="text" readOnly aria-label={words.link} value={href} />
          <button class="button" onClick={copy}>
            <Icon name={copied ? "check" : "copy"} />
            {copied ? words.copied : words.copy}
          </button>
        </div>
        <p class="aside">{isLocal ? words.onlyHere : words.scan}</p>
      </div>
    </div>
  );
}

/** Once a game has begun, its link is for spectators. */
export function InviteButton(props: Props) {
  const [open, setOpen] = useState(false);
  return (
    <>
      {open && (
        <Dialog title={words.invite} onClose={() => setOpen(false)}>
          <Invitation {...props} />
        </Dialog>
      )}
      <IconButton icon="people" label={words.invite} look="bare" onClick={() => setOpen(true)} />
    </>
  );
}
