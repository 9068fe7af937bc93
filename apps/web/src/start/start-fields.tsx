import { useState } from 'preact/hooks';
import { Field, Tick } from '../widgets/field';
import type { Entered } from '../widgets/form';
import { PlayerField } from '../widgets/player-field';

const NEW_NAMES = 'A name that Scorebook does not know becomes a new player.';

const MOST_START = 500;

export function sidesIn(entered: Entered) {
  const handicaps = entered.all('handicap').map(Number);
  return {
    players: entered.filled('player'),
    partners: entered.ticked('doubles') ? entered.filled('partner') : undefined,
    handicaps: handicaps.some(Boolean) ? handicaps : undefined,
    playedOn: entered.given('playedOn'),
  };
}

export function SideFields({ hint }: { hint: string }) {
  const [isDoubles, setDoubles] = useState(false);
  return (
    <>
      {[1, 2].map((side) => (
        <div key={side} class="fields lopsided">
          <div class="stack">
            <PlayerField label={`Player ${side}`} name="player" required mayBeNew />
            {isDoubles && <PlayerField label={`Partner ${side}`} name="partner" required mayBeNew />}
          </div>
          <Field
            label="Handicap"
            aria-label={`Handicap ${side}`}
            name="handicap"
            type="number"
            min={-MOST_START}
            max={MOST_START}
            placeholder="0"
          />
        </div>
      ))}
      <Tick label="Doubles" name="doubles" onChange={(event) => setDoubles(event.currentTarget.checked)} />
      <p class="hint">
        {hint} {isDoubles && 'Player 2, Partner 1 and Partner 2 follow.'} {NEW_NAMES}
      </p>
    </>
  );
}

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
