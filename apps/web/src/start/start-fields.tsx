import { useState } from 'preact/hooks';
import { Field } from '../widgets/field';
import type { Entered } from '../widgets/form';
import { PlayerField } from '../widgets/player-field';

const NEW_NAMES = 'A name that Scorebook does not know becomes a new player.';

export const playersIn = (entered: Entered) =>
  entered
    .all('player')
    .map((name) => name.trim())
    .filter(Boolean);

export function pairIn(entered: Entered) {
  const handicaps = entered.all('handicap').map(Number);
  return {
    players: playersIn(entered),
    handicaps: handicaps.some(Boolean) ? handicaps : undefined,
    playedOn: entered.given('playedOn'),
  };
}

export const PairFields = ({ hint = '' }) => (
  <>
    {[1, 2].map((side) => (
      <div key={side} class="fields lopsided">
        <PlayerField label={`Player ${side}`} name="player" required mayBeNew />
        <Field
          label="Handicap"
          aria-label={`Handicap ${side}`}
          name="handicap"
          type="number"
          placeholder="0"
        />
      </div>
    ))}
    <p class="hint">
      {hint} {NEW_NAMES}
    </p>
  </>
);

/** There is always one empty field more, for the next bowler. */
export function BowlerFields() {
  const [count, setCount] = useState(2);
  return (
    <>
      {Array.from({ length: count }, (_, index) => (
        <div key={index} onInput={() => setCount(Math.max(count, index + 2))}>
          <PlayerField label={`Player ${index + 1}`} name="player" required={index === 0} mayBeNew />
        </div>
      ))}
      <p class="hint">In the order of play. {NEW_NAMES}</p>
    </>
  );
}

export const DateField = () => (
  <Field label="Date" name="playedOn" type="date" hint="Today, if left empty." />
);

export const RedsField = () => <Field label="Reds" name="reds" type="number" min={1} placeholder="15" />;
