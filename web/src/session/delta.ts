// Reads the deltas that `crates/server/src/delta.rs` writes, and describes.

function joined(parts: Uint8Array[]) {
  const all = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let end = 0;
  for (const part of parts) {
    all.set(part, end);
    end += part.length;
  }
  return all;
}

/** Gives the text of each message of one connection, in turn. */
export function messageReader() {
  let [older, newer] = [new Uint8Array(), new Uint8Array()];
  return (message: string | Uint8Array) => {
    if (typeof message === "string") return message;
    const [base, parts] = [joined([older, newer]), [] as Uint8Array[]];
    let at = 0;
    const number = (): number => {
      const byte = message[at++] ?? 0;
      return byte < 0x80 ? byte : (byte & 0x7f) + 0x80 * number();
    };
    while (at < message.length) {
      const count = number();
      parts.push(message.subarray(at, (at += count)));
      const [length, from] = [number(), number()];
      parts.push(base.subarray(from, from + length));
    }
    [older, newer] = [newer, joined(parts)];
    return new TextDecoder().decode(newer);
  };
}
