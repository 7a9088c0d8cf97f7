// Who this browser is: a guest with a secret of its own making, or a member with a session's secret.
import type { Me } from "../generated/messages";
import { getStored, removeStored, setStored } from "../stored";

export const LONGEST_NAME = 25;

const storedSecret = (name: string) => /^[0-9a-f]{32}$/.exec(getStored(name) ?? "")?.[0];

function guestSecret() {
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  const secret =
    storedSecret("token") ?? bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  setStored("token", secret);
  return secret;
}

export const isSignedIn = () => storedSecret("session") !== undefined;

export const ownSecret = () => storedSecret("session") ?? guestSecret();

export const keepSession = (secret: string) => setStored("session", secret);

/** Takes in what the server has made of a secret, and says whether that secret is spent. */
export function settle(secret: string, { name, barred }: Me) {
  if (name !== null) keepName(name);
  const spent = barred === "claimed" ? "token" : name === null ? "session" : null;
  if (spent !== null && storedSecret(spent) === secret) [spent, "name"].forEach(removeStored);
  return secret !== ownSecret();
}

/** The name last given to other people, if any was. */
export const ownName = () => getStored("name") ?? "";

export const keepName = (name: string) => setStored("name", name.trim());
