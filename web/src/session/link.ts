// The page's one seam. The site's build puts offline/link.ts in the place of socket.ts.
import type { Reply, Request } from "../generated/messages";

export { connect, hasServer } from "./socket";

export type Status = "connecting" | "up" | "down";

/** What the link, or a back end in the browser, has to say. A share runs from 0 to 1, and is null at the end. */
export type Local =
  /** An answer is overdue, though the link may yet prove to be up. */
  | { type: "silent"; silent: boolean }
  | { type: "loading" | "saving"; share: number | null }
  | { type: "unstored" | "unfetched" | "crashed" };

export interface Link {
  /** Nothing is kept while the link is down: it would be stale on arrival. */
  send(request: Request): void;
  /** For a new identity. */
  reconnect?: () => void;
}

export interface Listener {
  onReply(reply: Reply): void;
  onLocal(event: Local): void;
  onStatus(status: Status): void;
}
