import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { DialogButton } from "../ui/DialogButton";
import { CopyField } from "./CopyField";
import { shareUrl } from "./links";
import { words } from "./words";

interface Props {
  /** What follows the `#` of the link, with it. */
  place: string;
  address: string | null;
  code?: string | null;
}

export function QrCode({ text }: { text: string }) {
  const { size, data } = useMemo(() => encode(text, { border: 3, ecc: "M" }), [text]);
  const dark = data.flatMap((row, y) => row.map((on, x) => (on ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={words.qrCode}>
      <path d={dark.join("")} />
    </svg>
  );
}

export function Invitation({ place, address, code }: Props) {
  const { href, isLocal } = shareUrl(place, location.href, address);
  return (
    <div class="invitation">
      {!isLocal && <QrCode text={href} />}
      <div>
        {code && (
          <p class="code">
            {words.code} <strong>{code}</strong>
          </p>
        )}
        <CopyField text={href} />
        <p class="aside">{isLocal ? words.onlyHere : words.scan}</p>
      </div>
    </div>
  );
}

/** Once a game has begun, its link is for spectators. */
export function InviteButton(props: Props) {
  return (
    <DialogButton icon="people" label={words.invite}>
      <Invitation {...props} />
    </DialogButton>
  );
}
