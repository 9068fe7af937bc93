import type { Game } from '../api/types';
import { seemsOffline } from '../offline/connection';
import type { Scoring } from '../taps/scoring';
import { useUndoOffer } from '../taps/undo-button';
import { DialogButton } from '../widgets/dialog';
import { Select } from '../widgets/field';
import { type Entered, Form } from '../widgets/form';
import { PlayerField } from '../widgets/player-field';
import { ReasonField } from '../widgets/reason-field';
import type { Call } from './next-ball';

/** For a bowler who comes late, leaves early or comes back. `game` is as it will be once the taps are recorded. */
export function LineUp({ game, scoring: { tap, refused } }: { game: Game; scoring: Scoring<Call> }) {
  const { players, onLaneId, status } = game;
  const bowling = players.filter(({ withdrawn, finalScore }) => !withdrawn && finalScore === null);
  const gone = players.filter(({ withdrawn }) => withdrawn).map(({ name }) => name);
  const isOn = status === 'in-progress';
  // To come back into a finished game undoes its result.
  const undoOffer = useUndoOffer(game.choices);
  if (refused.length > 0 || (!isOn && (gone.length === 0 || undoOffer === 'closed'))) return null;

  function join(entered: Entered) {
    const name = entered.text('player');
    const player = players.find((bowler) => bowler.name === name)?.id ?? name;
    tap(`${name} joins`, { type: 'JoinGame', player, reason: entered.given('reason') });
  }

  function leave(entered: Entered) {
    const bowler = bowling.find(({ id }) => id === entered.text('player'));
    if (bowler) tap(`${bowler.name} leaves`, { type: 'WithdrawPlayer', player: bowler.id });
  }

  return (
    <div class="row unprinted">
      <DialogButton label="A bowler joins…" title="A bowler joins">
        {(close) => (
          <Form action="Join the game" onSubmit={join} onDone={close}>
            <PlayerField label="Who joins" name="player" required offers={gone} mayBeNew={!seemsOffline()} />
            <p class="hint">
              They wait for the frame that is being bowled, and then catch up. Someone who left goes on where
              they stopped.
              {seemsOffline() &&
                ' With no connection the name cannot be checked, so spell it as the club does.'}
            </p>
            {undoOffer === 'with-reason' && <ReasonField />}
          </Form>
        )}
      </DialogButton>
      {isOn && players.length - gone.length > 1 && (
        <DialogButton label="A bowler leaves…" title="A bowler leaves">
          {(close) => (
            <Form action="Leave the game" onSubmit={leave} onDone={close}>
              <Select label="Who leaves" name="player" initial={onLaneId ?? undefined} required>
                {bowling.map(({ id, name }) => (
                  <option key={id} value={id}>
                    {name}
                  </option>
                ))}
              </Select>
              <p class="hint">Their rolls stay on the sheet, and count in no figure unless they come back.</p>
            </Form>
          )}
        </DialogButton>
      )}
    </div>
  );
}
