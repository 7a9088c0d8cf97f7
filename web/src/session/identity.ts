// Who this browser is. There are no accounts: its seats and its games belong to a secret token.
import { getStored, setStored } from "../stored";

export const LONGEST_NAME = 25;

export function ownToken() {
  const known = getStored("token");
  if (known !== null && /^[0-9a-f]{32}$/.test(known)) return known;
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  const token = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  setStored("token", token);
  return token;
}

/** The name last given to other people, if any was. */
export const ownName = () => getStored("name") ?? "";

export const keepName = (name: string) => setStored("name", name.trim());
