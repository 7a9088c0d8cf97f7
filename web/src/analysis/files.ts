// Files to and from the host, which alone knows their formats.
import type { Answer, Query } from "../generated/messages";
import type { Session } from "../session/useSession";
import { words } from "./words";

const MAX_FILE_MB = 4;

/** The games of a file. */
export type ImportedGames = Extract<Answer, { type: "games" }>;

/** Every failure here has a message for the person. */
export const reasonOf = (error: unknown) =>
  error instanceof Error ? error.message : String(error);

export async function toBase64(file: Blob) {
  if (file.size > MAX_FILE_MB * 2 ** 20) throw new Error(words.tooLarge(MAX_FILE_MB));
  const buffer = await file.arrayBuffer().catch(() => Promise.reject(new Error(words.unreadable)));
  return btoa(Array.from(new Uint8Array(buffer), (byte) => String.fromCharCode(byte)).join(""));
}

/** For a query with one answer. It never settles if the link is cut. */
export const askOnce = <Type extends Answer["type"]>(session: Session, query: Query, type: Type) =>
  new Promise<Extract<Answer, { type: Type }>>((resolve, reject) => {
    const stop = session.ask(query, (answer) => {
      stop();
      if (answer.type === type) resolve(answer as Extract<Answer, { type: Type }>);
      if (answer.type === "refused") reject(new Error(words.refused(answer.error)));
    });
  });

/** `game` supplies whatever the file does not state. */
export const readGames = async (session: Session, game: string, file: Blob) =>
  askOnce(session, { type: "read", game, file: await toBase64(file) }, "games");
