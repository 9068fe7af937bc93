import { useLayoutEffect } from 'preact/hooks';
import { markOf } from '@bowling/scorecard';
import type { Game } from '../api/types';
import type { Replay } from '../replay/use-replay';
import { PadSurround } from '../taps/pad-surround';
import { scoringOf } from '../taps/scoring';
import { UndoButton, useUndoOffer } from '../taps/undo-button';
import { capitalised, counted } from '../widgets/wording';
import { type Roll, nextBall } from './next-ball';
import { spoken, verdictOn } from './scoresheet';
import './keypad.css';

const KEYS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 10];

export function Keypad({ game, replay }: { game: Game; replay: Replay<Game> }) {
  const scoring = scoringOf<Roll>(`/games/${game.id}`, { gameId: game.id }, game.version);
  const { tap, ahead } = scoring;
  const { ball, seat, steps } = nextBall(replay.history, ahead);
  const undoOffer = useUndoOffer(game, ahead.length > 0 ? game.steps + steps : undefined);
  useLayoutEffect(() => bringAboveKeypad(seat), [seat, game.version]);

  const undo = <UndoButton offer={undoOffer} undo={(reason) => tap('Undo', { type: 'UndoRoll', reason })} />;
  const isOver = game.status !== 'in-progress' && ahead.length === 0;
  if (isOver && undoOffer === 'closed' && scoring.refused.length === 0) return null;

  function keyFor(pins: number) {
    const isOpen = ball !== null && pins <= (ball?.standing ?? pins);
    const mark = ball && isOpen ? markOf({ ...ball, pins }) : '';
    const clears = mark === 'X' || mark === '/';
    const label = counted(pins, 'pin');
    return (
      <button
        key={pins}
        class={clears ? 'pins clears' : 'pins'}
        aria-label={clears ? `${capitalised(spoken(mark))}, ${label}` : label}
        data-keys={`${pins} ${pins === 10 ? 'x ' : ''}${mark}`.trim()}
        disabled={!isOpen}
        onClick={() => tap(label, { type: 'RollBall', pins })}
      >
        {clears ? mark : pins}
      </button>
    );
  }

  const up = game.players[seat];
  return (
    <PadSurround
      scoring={scoring}
      latest={game.steps > 0 ? replay.latest : ''}
      next={ball && up ? `${up.name} to bowl.` : isOver ? `${verdictOn(game)}.` : ''}
      backToLive={replay.backToLive}
    >
      {isOver ? (
        <div class="pad-after">{undo}</div>
      ) : (
        <div class="keypad">
          {KEYS.map(keyFor)}
          <button
            class="button foul"
            data-keys="f"
            disabled={ball === null}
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

/** The keypad stays put over a long sheet, so the sheet moves to show whoever is up. */
function bringAboveKeypad(seat: number): void {
  const line = document.querySelectorAll('.scoresheet tbody tr')[seat]?.getBoundingClientRect();
  const pad = document.querySelector('.pad')?.getBoundingClientRect();
  // A reader who has scrolled past the keypad is left where they are.
  if (!line || !pad || (pad.bottom < innerHeight - 1 && line.bottom < 0 && pad.left < line.right)) return;
  const floor = pad.left < line.right ? Math.min(pad.top, innerHeight) : innerHeight;
  if (line.top < 0) scrollBy(0, line.top - line.height);
  else if (line.bottom > floor) scrollBy(0, line.bottom - floor + 4);
}
