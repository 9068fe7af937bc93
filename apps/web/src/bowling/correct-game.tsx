import { useState } from 'preact/hooks';
import { send } from '../api/commands';
import type { Game } from '../api/types';
import { Field, Select } from '../widgets/field';
import { type Entered, Form } from '../widgets/form';
import { ReasonField } from '../widgets/reason-field';

function rollsIn(text: string) {
  const marks = text.toUpperCase().match(/\d+|[FX]/g) ?? [];
  return {
    rolls: marks.map((mark) => (mark === 'X' ? 10 : mark === 'F' ? 0 : Number(mark))),
    fouls: marks.flatMap((mark, index) => (mark === 'F' ? index + 1 : [])),
  };
}

export function CorrectGame({ game: live, onDone }: { game: Game; onDone: () => void }) {
  // The rolls on offer are those from when the form opened, so the version must be too.
  const [game] = useState(live);
  const [player, setPlayer] = useState(game.players[0]?.id ?? '');
  const bowler = game.players.find(({ id }) => id === player);

  const correct = (entered: Entered) =>
    send('CorrectGame', {
      gameId: game.id,
      expectedVersion: game.version,
      player,
      ...(entered.given('score') ? { score: entered.number('score') } : rollsIn(entered.text('rolls'))),
      reason: entered.text('reason'),
    });

  return (
    <Form action="Correct the game" onSubmit={correct} onDone={onDone}>
      <Select label="Player" value={player} onChange={(event) => setPlayer(event.currentTarget.value)}>
        {game.players.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </Select>
      {bowler?.detail === 'total' ? (
        <Field
          key={player}
          label="Score"
          name="score"
          type="number"
          min={0}
          max={300}
          defaultValue={String(bowler.total)}
          required
        />
      ) : (
        <Field
          key={player}
          label="Rolls"
          name="rolls"
          pattern="[0-9FfXx, ]*"
          defaultValue={bowler?.frames
            .map(({ rolls }) => rolls.map(({ pins, mark }) => (mark === 'F' ? mark : pins)).join(','))
            .join('  ')
            .trim()}
          hint="The pins of every roll, with commas or spaces between. A strike is 10, and a foul is F."
        />
      )}
      <ReasonField />
    </Form>
  );
}
