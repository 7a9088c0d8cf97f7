// In place of session/socket.ts, on the site that has no server.
import type { Link, Listener } from "../session/link";
import type { PageMessage } from "./toPage";
import serviceWorker from "./sw.ts?worker&url";

export const hasServer = false;

export function connect(listener: Listener): Link {
  const worker = new Worker(new URL("worker.ts", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }: MessageEvent<PageMessage>) =>
    "reply" in data ? listener.onReply(data.reply) : listener.onLocal(data.local);

  // A hidden page is like one whose link is down: all stands still, and it asks again on its return.
  function follow() {
    if (document.hidden) worker.postMessage({ type: "away", lobby: false });
    listener.onStatus(document.hidden ? "connecting" : "up");
  }
  document.addEventListener("visibilitychange", follow);
  queueMicrotask(() => {
    listener.onReply({ type: "catalog", games: SITE_CATALOG, address: null });
    follow();
  });
  void install().catch(() => listener.onLocal({ type: "unstored" }));
  return { send: (request) => document.hidden || worker.postMessage(request) };
}

async function install() {
  // Plain HTTP has no service worker. The site then plays, but not offline.
  if (!isSecureContext) return;
  await navigator.serviceWorker.register(serviceWorker);
  // An installed app is granted this without a question.
  if (matchMedia("(display-mode: standalone)").matches) await navigator.storage.persist();
}
