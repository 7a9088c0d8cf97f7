// The link to a server.
import type { Reply, Request } from "../generated/messages";
import { ownToken } from "./identity";
import type { Link, Listener } from "./link";
import { messagesOf } from "./parts";

export const hasServer = true as boolean;

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;
/** The server beats every ten seconds. A phone that changes networks is not told of anything. */
const LONGEST_SILENCE_MS = 25_000;

/** Opens a link that lasts as long as the page: it reconnects by itself. */
export function connect(listener: Listener): Link {
  const url = new URL("socket", location.href);
  url.protocol = url.protocol.replace("http", "ws");
  let retryMs = FIRST_RETRY_MS;
  let silence = 0;
  let socket = open();

  function open() {
    const fresh = new WebSocket(url);
    fresh.onopen = () => {
      send({ type: "hello", token: ownToken() });
      listener.onStatus("up");
    };
    fresh.onmessage = ({ data }: MessageEvent<string>) => {
      retryMs = FIRST_RETRY_MS;
      listen();
      listener.onReply(JSON.parse(data) as Reply);
    };
    fresh.onclose = retry;
    listen();
    return fresh;
  }

  function listen() {
    clearTimeout(silence);
    silence = window.setTimeout(retry, LONGEST_SILENCE_MS);
  }

  function retry() {
    clearTimeout(silence);
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    listener.onStatus("down");
    // A restarted server should not get everyone back in the same instant.
    setTimeout(() => (socket = open()), retryMs * (1 + Math.random() / 2));
    retryMs = Math.min(2 * retryMs, LONGEST_RETRY_MS);
  }

  function send(request: Request) {
    if (socket.readyState === WebSocket.OPEN)
      for (const text of messagesOf(request)) socket.send(text);
  }

  return { send };
}
