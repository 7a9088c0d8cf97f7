import { useState } from "preact/hooks";
import { chooseDeck, chosenDeck, DECKS } from "../games/truco/deck";
import { LanguageField } from "../i18n/LanguageField";
import { isSoundOn, playSound, enableSound } from "../sound/audio";
import { DialogButton } from "../ui/DialogButton";
import { ChipsField } from "../ui/fields";
import { chooseTheme, chosenTheme, THEMES } from "./theme";
import { words } from "./words";
import "./settings.css";

/** Each choice takes effect at once, and the browser remembers it. */
function Settings() {
  const [theme, setTheme] = useState(chosenTheme);
  const [deck, setDeck] = useState(chosenDeck);
  const [soundOn, setSoundOn] = useState(isSoundOn);
  return (
    <div class="settings">
      <LanguageField />
      <ChipsField
        label={words.theme}
        value={theme}
        entries={THEMES.map((it) => [it, words.themes[it]])}
        onChange={(chosen) => {
          chooseTheme(chosen);
          setTheme(chosen);
        }}
      />
      <ChipsField
        label={words.deck}
        value={deck}
        entries={DECKS.map((it) => [it, words.decks[it]])}
        onChange={(chosen) => {
          chooseDeck(chosen);
          setDeck(chosen);
        }}
      />
      <ChipsField
        label={words.sound}
        value={soundOn}
        entries={[
          [true, words.on],
          [false, words.off],
        ]}
        onChange={(on) => {
          enableSound(on);
          setSoundOn(on);
          playSound("chat");
        }}
      />
    </div>
  );
}

export function SettingsButton() {
  return (
    <DialogButton icon="settings" label={words.settings}>
      <Settings />
    </DialogButton>
  );
}
