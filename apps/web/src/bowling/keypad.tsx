import type { Game, Typed } from '../api/types';
import type { Replay } from '../replay/use-replay';
import { PadSurround } from '../taps/pad-surround';
import { scoringOf } from '../taps/scoring';
import { UndoButton, useUndoOffer } from '../taps/undo-button';
import { capitalised, counted } from '../widgets/wording';
import { spoken } from './scoresheet';
import './keypad.css';

const KEYS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 10];

export function Keypad({ game, replay }: { game: Game; replay: Replay<Game> }) {
  const scoring = scoringOf<Typed<'RollBall' | 'UndoRoll', 'gameId'>>(
    `/games/${game.id}`,
    { gameId: game.id },
    game.version,
  );
  const { tap, isBlind, isSlow } = scoring;
  const undoOffer = useUndoOffer(game.choices);
  const undo = (
    <UndoButton
      offer={isBlind ? 'open' : undoOffer}
      undo={(reason) => tap('Undo', { type: 'UndoRoll', reason })}
    />
  );
  const { marks } = game.choices;
  const isOver = marks.length === 0 && !isBlind;
  if (isOver && undoOffer === 'closed' && scoring.refused.length === 0) return null;

  // A long sheet's own word of who is up may be behind the keypad.
  const latest = game.onLane && game.steps > 0 ? `${replay.latest} ${game.onLane} to bowl.` : replay.latest;

  function keyFor(pins: number) {
    // What pins make a spare is not known while taps are waiting, so then the keys are plain numbers.
    const mark = isSlow ? undefined : marks[pins];
    const clears = mark === 'X' || mark === '/';
    const label = counted(pins, 'pin');
    return (
      <button
        key={pins}
        class={clears ? 'pins clears' : 'pins'}
        aria-label={clears ? `${capitalised(spoken(mark))}, ${label}` : label}
        data-keys={[pins, pins === 10 && 'x', pins === 0 && '-', !isBlind && mark === '/' && mark]
          .filter((key) => key !== false)
          .join(' ')}
        disabled={!isBlind && pins >= marks.length}
        onClick={() => tap(label, { type: 'RollBall', pins })}
      >
        {clears ? mark : pins}
      </button>
    );
  }

  return (
    <PadSurround scoring={scoring} latest={latest} backToLive={replay.backToLive}>
      {isOver ? (
        <div class="row">{undo}</div>
      ) : (
        <div class="keypad">
          {KEYS.map(keyFor)}
          <button
            class="button foul"
            data-keys="f"
            onClick={() => tap('Foul', { type: 'RollBall', pins: 0, foul: true })}
          >
            Foul
          </button>
          {undo}
        </div>
      )}
    </PadSurround>
  );
}
