import { send } from '../api/commands';
import type { Game } from '../api/types';
import { Select } from '../widgets/field';
import { FormButton } from '../widgets/form-button';
import { PlayerField } from '../widgets/player-field';

/** For a bowler who comes late, leaves early or comes back. */
export function LineUp({ game: { id: gameId, players, onLaneId, status } }: { game: Game }) {
  const bowling = players.filter(({ withdrawn, finalScore }) => !withdrawn && finalScore === null);
  const hasLeft = players.some(({ withdrawn }) => withdrawn);
  if (status !== 'in-progress' && !hasLeft) return null;
  return (
    <div class="row unprinted">
      <FormButton
        label="A bowler joins…"
        title="A bowler joins"
        action="Join the game"
        onSubmit={(entered) => send('JoinGame', { gameId, player: entered.text('player') })}
      >
        <PlayerField label="Who joins" name="player" required mayBeNew />
        <p class="hint">They bowl until they have caught up. Someone who left goes on where they stopped.</p>
      </FormButton>
      {status === 'in-progress' && (
        <FormButton
          label="A bowler leaves…"
          title="A bowler leaves"
          action="Leave the game"
          onSubmit={(entered) => send('WithdrawPlayer', { gameId, player: entered.text('player') })}
        >
          <Select label="Who leaves" name="player" initial={onLaneId ?? undefined}>
            {bowling.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </Select>
          <p class="hint">Their rolls stay on the sheet, and count in no figure unless they come back.</p>
        </FormButton>
      )}
    </div>
  );
}
