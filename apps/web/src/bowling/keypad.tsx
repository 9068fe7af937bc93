import { useLayoutEffect } from 'preact/hooks';
import type { Roll } from '@bowling/scorecard';
import type { Game } from '../api/types';
import type { Replay } from '../replay/use-replay';
import { PadSurround } from '../taps/pad-surround';
import type { Scoring } from '../taps/scoring';
import { UndoButton, useUndoOffer } from '../taps/undo-button';
import { capitalised, counted } from '../widgets/wording';
import type { Call } from './next-ball';
import { spoken, verdictOn } from './scoresheet';
import './keypad.css';

const KEYS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 10];

interface Props {
  game: Game;
  /** The game once the pending taps are recorded, if that is known. */
  foreseen?: Game;
  scoring: Scoring<Call>;
  replay: Replay<Game>;
}

export function Keypad({ game, foreseen, scoring, replay }: Props) {
  const seat = foreseen?.players.findIndex(({ id }) => id === foreseen.onLaneId) ?? -1;
  const up = foreseen?.players[seat];
  const undoOffer = useUndoOffer(foreseen?.choices ?? { undo: true });
  useLayoutEffect(() => bringAboveKeypad(seat), [seat, game.version, scoring.isSlow]);

  const undo = (
    <UndoButton offer={undoOffer} undo={(reason) => scoring.tap('Undo', { type: 'UndoRoll', reason })} />
  );
  const isOver = foreseen && foreseen.status !== 'in-progress';
  if (isOver && undoOffer === 'closed' && scoring.refused.length === 0) return null;

  // A roll names its bowler, so that it stays theirs whatever is recorded before it.
  const roll = (label: string, ball: Roll) =>
    scoring.tap(label, { type: 'RollBall', ...ball, player: up?.id }, { by: up?.name });

  function keyFor(pins: number) {
    const mark = foreseen?.choices.marks[pins] ?? '';
    const clears = mark === 'X' || mark === '/';
    const label = counted(pins, 'pin');
    return (
      <button
        key={pins}
        class={clears ? 'pins clears' : 'pins'}
        aria-label={clears ? `${capitalised(spoken(mark))}, ${label}` : label}
        data-keys={`${pins} ${pins === 10 ? 'x ' : ''}${mark}`.trim()}
        disabled={foreseen && !mark}
        onClick={() => roll(label, { pins })}
      >
        {clears ? mark : pins}
      </button>
    );
  }

  return (
    <PadSurround
      scoring={scoring}
      latest={game.steps > 0 ? replay.latest : ''}
      next={up ? `${up.name} to bowl.` : isOver ? `${verdictOn(foreseen)}.` : ''}
      backToLive={replay.backToLive}
    >
      {isOver ? (
        <div class="pad-after">{undo}</div>
      ) : (
        <div class="keypad">
          {KEYS.map(keyFor)}
          <button class="button foul" data-keys="f" onClick={() => roll('Foul', { pins: 0, foul: true })}>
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
  const line = document.querySelectorAll('.at-play .scoresheet tbody tr')[seat]?.getBoundingClientRect();
  const pad = document.querySelector('.pad')?.getBoundingClientRect();
  // A reader who has scrolled past the keypad is left where they are.
  if (!line || !pad || (pad.bottom < innerHeight - 1 && line.bottom < 0 && pad.left < line.right)) return;
  const floor = pad.left < line.right ? Math.min(pad.top, innerHeight) : innerHeight;
  if (line.top < 0) scrollBy(0, line.top - line.height);
  else if (line.bottom > floor) scrollBy(0, line.bottom - floor + 4);
}
