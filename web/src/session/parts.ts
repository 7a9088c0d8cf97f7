import type { Request } from "../generated/messages";

/** Escaped once more, this still fits the server's 64 KB. */
const PART = 30_000;

const escaped = (char: string) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** A request as one message, or as several if it is long. */
export function messagesOf(request: Request) {
  const text = JSON.stringify(request).replace(/[^ -~]/g, escaped);
  if (text.length <= PART) return [text];
  return Array.from({ length: Math.ceil(text.length / PART) }, (_, index) => {
    const end = PART * (index + 1);
    const part: Request = {
      type: "part",
      text: text.slice(end - PART, end),
      is_last: end >= text.length,
    };
    return JSON.stringify(part);
  });
}
