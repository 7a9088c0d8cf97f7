import { useState } from "preact/hooks";
import { keepName, LONGEST_NAME, ownName } from "../session/identity";
import { words } from "../words";
import { TextField } from "./fields";

/** Edits the name that the browser remembers. */
export function NameField() {
  const [name, setName] = useState(ownName);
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
