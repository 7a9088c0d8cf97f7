import type { CatalogGame } from "../generated/messages";
import { shownName } from "../i18n/names";
import { words as serverWords } from "../i18n/words";
import { LONGEST_NAME } from "../session/identity";
import { SelectField, TextField } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { capitalize, words } from "../words";
import { OPEN_SEAT, playerOf, type SeatDraft } from "./draft";
import { OptionFields } from "./OptionFields";

interface Props {
  game: CatalogGame;
  title: string;
  seat: SeatDraft;
  /** Empty if one must be typed. */
  suggestedName: string;
  online: boolean;
  onChange: (seat: SeatDraft) => void;
}

export function SeatFields({ game, title, seat, suggestedName, online, onChange }: Props) {
  const player = playerOf(game, seat);
  return (
    <fieldset class="seat-fields">
      <legend>
        <Icon name={player ? "bot" : "person"} />
        {title}
      </legend>
      <div class="pair">
        <SelectField
          label={words.playedBy}
          value={seat.player}
          entries={[
            [null, words.person],
            ...(online ? [[OPEN_SEAT, words.openSeat] as const] : []),
            ...game.players.map(({ name }) => [name, serverWords.player(name)] as const),
          ]}
          onChange={(player) => onChange({ ...seat, player, options: {} })}
        />
        {seat.player !== OPEN_SEAT && (
          <TextField
            label={words.name}
            value={seat.name}
            placeholder={shownName(suggestedName)}
            maxLength={LONGEST_NAME}
            required={suggestedName === ""}
            onChange={(name) => onChange({ ...seat, name })}
          />
        )}
      </div>
      {player && <small>{capitalize(player.about)}</small>}
      <OptionFields
        options={player?.options ?? []}
        choices={seat.options}
        onChange={(options) => onChange({ ...seat, options })}
      />
    </fieldset>
  );
}
