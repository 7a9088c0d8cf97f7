// The page's one seam. Another back end only has to offer another `connect`.
import type { Reply, Request } from "../generated/messages";

export type Status = "connecting" | "up" | "down";

export interface Link {
  /** While the link is down only a `join` is kept: anything else would be stale on arrival. */
  send(request: Request): void;
}

export interface Listener {
  onReply(reply: Reply): void;
  onStatus(status: Status): void;
}

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;

/** Opens a link that lasts as long as the page: it reconnects and re-joins by itself. */
export function connect(listener: Listener): Link {
  const url = new URL("socket", location.href);
  url.protocol = url.protocol.replace("http", "ws");
  let table: string | null = null;
  let retryMs = FIRST_RETRY_MS;
  let socket = open();

  function open() {
    const fresh = new WebSocket(url);
    fresh.onopen = () => {
      retryMs = FIRST_RETRY_MS;
      listener.onStatus("up");
      if (table !== null) send({ type: "join", table });
    };
    fresh.onmessage = ({ data }: MessageEvent<string>) => {
      const reply = JSON.parse(data) as Reply;
      if (reply.type === "table") table = reply.id;
      if (reply.type === "gone") table = null;
      listener.onReply(reply);
    };
    fresh.onclose = () => {
      listener.onStatus("down");
      setTimeout(() => (socket = open()), retryMs);
      retryMs = Math.min(2 * retryMs, LONGEST_RETRY_MS);
    };
    return fresh;
  }

  function send(request: Request) {
    if (request.type === "join") table = request.table;
    if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(request));
  }

  return { send };
}
