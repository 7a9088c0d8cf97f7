// The table's worker: it answers the page as the server would.
import type { Request } from "../generated/messages";
import { ask, clearDesk } from "./desk";
import { close, create, join, obey } from "./keeper";
import { reply } from "./news";
import { download, history, remove, replay } from "./past";
import { complain, enqueue } from "./queue";
import { prepare } from "./supplies";

const changesPage = ({ type }: Request) => ["create", "join", "away"].includes(type);

async function hear(request: Request) {
  if (changesPage(request)) clearDesk();
  switch (request.type) {
    case "create":
      return create(request.setup);
    case "join":
      return join(request.table);
    case "act":
      return obey({ type: "act", action: request.action });
    case "away":
      return close();
    case "history":
      return history(request.skip).then(reply);
    case "replay":
      return replay(request.game).then(reply);
    case "download":
      return download(request.game, request.format).then(reply);
    case "remove":
      return remove(request.game).then(reply);
    case "ask":
      return ask(request.number, request.query);
    // The rest need a server, and the page does not offer them.
  }
}

let wanted: Request | null = null;

addEventListener("message", ({ data: request }: MessageEvent<Request>) => {
  if (changesPage(request)) wanted = request;
  const proceed = () => enqueue(() => hear(request));
  // A download holds nothing else up, and starts no game for someone who has gone elsewhere.
  if (request.type !== "create") proceed();
  else prepare(request.setup.game).then(() => wanted === request && proceed(), complain);
});
