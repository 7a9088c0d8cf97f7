import type { Reply } from "../generated/messages";
import type { Local } from "../session/link";

/** From the table's worker to the page. */
export type News = { reply: Reply } | { local: Local };

export const reply = (reply: Reply) => postMessage({ reply } satisfies News);

export const report = (local: Local) => postMessage({ local } satisfies News);
