import { setStored } from "../stored";
import { SelectField } from "../ui/fields";
import { language } from ".";
import { LANGUAGES, TAGS } from "./languages";
import { words } from "./words";

/** Words are fixed as the page loads, so a change reloads it. */
export function LanguageField() {
  return (
    <SelectField
      label={words.language}
      value={language}
      entries={TAGS.map((tag) => [tag, LANGUAGES[tag]])}
      onChange={(tag) => {
        setStored("language", tag);
        location.reload();
      }}
    />
  );
}
