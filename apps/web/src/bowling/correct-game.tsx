import { useState } from 'preact/hooks';
import { scorecardOf, totalOf } from '@bowling/scorecard';
import { send } from '../api/commands';
import { messageOf } from '../api/failures';
import type { Game, Schemas } from '../api/types';
import { Field, Select } from '../widgets/field';
import { type Entered, Form } from '../widgets/form';
import { ReasonField } from '../widgets/reason-field';
import { marksOn, rollsIn } from './typed-rolls';

function rollsAndFouls(text: string) {
  const rolls = rollsIn(text);
  return {
    rolls: rolls.map(({ pins }) => pins),
    fouls: rolls.flatMap(({ foul }, index) => (foul ? index + 1 : [])),
  };
}

/** How the rolls are read, so that a slip shows before it is recorded. */
function readingOf(text: string): string {
  try {
    const card = scorecardOf(rollsIn(text));
    return `Read as ${marksOn(card) || 'no rolls'}, for ${totalOf(card)}.`;
  } catch (fault) {
    return messageOf(fault);
  }
}

function RollsField({ bowler }: { bowler?: Schemas['BowlerView'] }) {
  const marks = bowler?.frames.map(({ rolls }) => rolls.map(({ mark }) => mark).join(''));
  const [text, setText] = useState(marks?.join(' ').trim() ?? '');
  return (
    <Field
      label="Rolls"
      name="rolls"
      maxLength={100}
      value={text}
      onInput={(event) => setText(event.currentTarget.value)}
      hint={`As on the sheet, with X, /, - and F, or the pins of each roll. ${readingOf(text)}`}
    />
  );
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
      ...(entered.given('score') ? { score: entered.number('score') } : rollsAndFouls(entered.text('rolls'))),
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
        <RollsField key={player} bowler={bowler} />
      )}
      <ReasonField />
    </Form>
  );
}
