// The link to a server.
import type { Reply, Request } from "../generated/messages";
import { messageReader } from "./delta";
import { Heartbeat } from "./heartbeat";
import { ownSecret, settle } from "./identity";
import type { Link, Listener } from "./link";
import { messagesOf } from "./parts";
import { tabId } from "./tab";

export const hasServer = true as boolean;

const FIRST_RETRY_MS = 250;
const MAX_RETRY_MS = 4000;
/** For a handshake. Each failure allows a little more, for the sake of a slow network. */
const HANDSHAKE_MS = 4000;
/** The server beats every ten seconds. A phone that changes networks is not told of anything. */
const IDLE_TIMEOUT_MS = 25_000;
/** An engine answers a query many times, and no further apart than this. */
const ANSWERING_MS = 25_000;

/** A script cannot send or see the WebSocket protocol's own. */
const [PING, PONG] = ['{"type":"ping"}', '{"type":"pong"}'];

function socketUrl() {
  const url = new URL("socket", location.href);
  url.protocol = url.protocol.replace("http", "ws");
  url.search = `tab=${tabId()}`;
  return url;
}

function discard(socket: WebSocket | null) {
  if (!socket) return;
  socket.onopen = socket.onmessage = socket.onclose = null;
  socket.close();
}

/** Opens a link that lasts as long as the page: it reconnects by itself. */
export function connect(listener: Listener): Link {
  const url = socketUrl();
  let socket: WebSocket | null = null;
  let opening: WebSocket | null = null;
  /** Whether the page is at a table or in the lobby, where news may come at any time. */
  let isFollowing = false;
  let isSilent = false;
  /** What this connection said hello with. */
  let secret = "";
  /** When a query was last put or answered. */
  let queriedAt = -Infinity;
  let retryMs = FIRST_RETRY_MS;
  let [retryTimer, idleTimer] = [0, 0];

  const heartbeat = new Heartbeat({
    sendPing: () => socket?.send(PING),
    isWatched: () =>
      !document.hidden && (isFollowing || performance.now() - queriedAt < ANSWERING_MS),
    onSilent() {
      setSilent(true);
      // The socket may only be slow, so it is kept until another has opened. Elsewhere no
      // clock runs, and a long download is left to finish.
      if (isFollowing) open();
    },
  });

  function setSilent(silent: boolean) {
    if (silent !== isSilent) listener.onLocal({ type: "silent", silent });
    isSilent = silent;
  }

  function open() {
    stopOpening();
    const fresh = (opening = new WebSocket(url));
    fresh.onopen = () => adopt(fresh);
    fresh.onclose = retry;
    retryTimer = window.setTimeout(retry, HANDSHAKE_MS + retryMs);
  }

  function stopOpening() {
    clearTimeout(retryTimer);
    discard(opening);
    opening = null;
  }

  function retry() {
    stopOpening();
    if (!socket) listener.onStatus("down");
    // A restarted server should not get everyone back in the same instant.
    retryTimer = window.setTimeout(open, retryMs * (1 + Math.random() / 2));
    retryMs = Math.min(2 * retryMs, MAX_RETRY_MS);
  }

  function adopt(fresh: WebSocket) {
    if (socket) disconnect();
    clearTimeout(retryTimer);
    [socket, opening] = [fresh, null];
    const read = messageReader();
    fresh.binaryType = "arraybuffer";
    fresh.onmessage = ({ data }: MessageEvent<string | ArrayBuffer>) =>
      onMessage(read(typeof data === "string" ? data : new Uint8Array(data)));
    fresh.onclose = reconnect;
    resetIdleTimer();
    secret = ownSecret();
    send({ type: "hello", token: secret });
  }

  function disconnect() {
    clearTimeout(idleTimer);
    heartbeat.reset();
    discard(socket);
    [socket, isFollowing] = [null, false];
    listener.onStatus("down");
  }

  function reconnect() {
    disconnect();
    retry();
  }

  function resetIdleTimer() {
    clearTimeout(idleTimer);
    idleTimer = window.setTimeout(reconnect, IDLE_TIMEOUT_MS);
  }

  function onMessage(text: string) {
    retryMs = FIRST_RETRY_MS;
    // A socket that was only slow is kept, unless the person has changed.
    if (secret === ownSecret()) stopOpening();
    resetIdleTimer();
    setSilent(false);
    heartbeat.heard(text === PONG);
    if (text === PONG) return;
    const reply = JSON.parse(text) as Reply;
    if (reply.type === "me" && settle(secret, reply.me)) {
      open();
      return;
    }
    if (reply.type === "table" || reply.type === "tournament") isFollowing = true;
    if (reply.type === "answer") queriedAt = performance.now();
    listener.onReply(reply);
    // It answers the first message of each connection.
    if (reply.type === "me") listener.onStatus("up");
  }

  function send(request: Request) {
    if (socket?.readyState !== WebSocket.OPEN) return;
    if (request.type === "away") [isFollowing, queriedAt] = [request.lobby, -Infinity];
    if (request.type === "ask") queriedAt = performance.now();
    for (const text of messagesOf(request)) {
      socket.send(text);
      heartbeat.ping();
    }
  }

  // Another tab has signed in or out.
  addEventListener(
    "storage",
    ({ key }) => key?.endsWith(".session") && secret !== ownSecret() && open(),
  );
  open();
  return { send, reconnect: open };
}
