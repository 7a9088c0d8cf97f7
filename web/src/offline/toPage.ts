import type { Reply } from "../generated/messages";
import type { Local } from "../session/link";

/** From the table's worker to the page. */
export type PageMessage = { reply: Reply } | { local: Local };

export const reply = (reply: Reply) => postMessage({ reply } satisfies PageMessage);

export const report = (local: Local) => postMessage({ local } satisfies PageMessage);
