import type { Frame } from '../api/types';
import { counted } from '../widgets/wording';
import { Ball, coloursAmong } from './ball';

export function BallsLeft({ frame: { ballsLeft, redsLeft } }: { frame: Frame }) {
  return (
    <div class="balls-left" role="group" aria-label="Balls left">
      {redsLeft > 0 && (
        <span class="reds">
          <Ball colour="red" /> {counted(redsLeft, 'red')}
        </span>
      )}
      {coloursAmong(ballsLeft).map((colour) => colour !== 'red' && <Ball key={colour} colour={colour} />)}
    </div>
  );
}
