import { useState } from 'preact/hooks';
import { send } from '../api/commands';
import type { Game } from '../api/types';
import { Field, Select } from '../widgets/field';
import { type Entered, Form } from '../widgets/form';
import { ReasonField } from '../widgets/reason-field';

export function CorrectGame({ game: live, onDone }: { game: Game; onDone: () => void }) {
  // The rolls on offer are those from when the form opened, so the version must be too.
  const [game] = useState(live);
  const [player, setPlayer] = useState(game.players[0]?.id ?? '');
  const frames = game.players.find(({ id }) => id === player)?.frames ?? [];

  async function correct(entered: Entered) {
    await send('CorrectGame', {
      gameId: game.id,
      expectedVersion: game.version,
      player,
      rolls: entered.text('rolls').match(/\d+/g)?.map(Number) ?? [],
      reason: entered.text('reason'),
    });
  }

  return (
    <Form action="Correct the game" onSubmit={correct} onDone={onDone}>
      <Select label="Player" value={player} onChange={(event) => setPlayer(event.currentTarget.value)}>
        {game.players.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </Select>
      <Field
        key={player}
        label="Rolls"
        name="rolls"
        pattern="[0-9, ]*"
        defaultValue={frames
          .map(({ rolls }) => rolls.map(({ pins }) => pins).join(','))
          .join('  ')
          .trim()}
        hint="The pins of every roll, with commas or spaces between. A strike is 10."
      />
      <ReasonField />
    </Form>
  );
}
