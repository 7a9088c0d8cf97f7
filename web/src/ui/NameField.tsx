import { useState } from "preact/hooks";
import { isSignedIn, keepName, LONGEST_NAME, ownName } from "../session/identity";
import { words } from "../words";
import { TextField } from "./fields";

/** Edits the name that the browser remembers for a guest. */
export function NameField() {
  const [name, setName] = useState(ownName);
  if (isSignedIn()) return null;
  return (
    <TextField
      label={words.yourName}
      value={name}
      maxLength={LONGEST_NAME}
      required
      onChange={(typed) => {
        setName(typed);
        keepName(typed);
      }}
    />
  );
}
