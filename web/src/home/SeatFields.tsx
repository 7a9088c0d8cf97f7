import type { GameCard } from "../generated/messages";
import { Icon } from "../ui/Icon";
import { titled, words } from "../words";
import { playerOf, type SeatDraft } from "./draft";
import { OptionFields, SelectField, TextField } from "./fields";

const LONGEST_NAME = 24;

interface Props {
  game: GameCard;
  number: number;
  seat: SeatDraft;
  suggestedName: string;
  onChange: (seat: SeatDraft) => void;
}

export function SeatFields({ game, number, seat, suggestedName, onChange }: Props) {
  const player = playerOf(game, seat);
  return (
    <fieldset class="seat-fields">
      <legend>
        <Icon name={player ? "bot" : "person"} />
        {words.seat(number)}
      </legend>
      <div class="pair">
        <SelectField
          label={words.playedBy}
          value={seat.player}
          entries={[
            [null, words.person],
            ...game.players.map(({ name }) => [name, titled(name)] as const),
          ]}
          onChange={(player) => onChange({ ...seat, player, options: {} })}
        />
        <TextField
          label={words.name}
          value={seat.name}
          placeholder={suggestedName}
          maxLength={LONGEST_NAME}
          onChange={(name) => onChange({ ...seat, name })}
        />
      </div>
      {player && <small>{titled(player.about)}</small>}
      <OptionFields
        options={player?.options ?? []}
        choices={seat.options}
        onChange={(options) => onChange({ ...seat, options })}
      />
    </fieldset>
  );
}
