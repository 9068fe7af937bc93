import type { Frame, Match } from '../api/types';
import { capitalised, figure } from '../widgets/wording';
import { Ball, coloursAmong } from './ball';
import { BallsLeft } from './balls-left';
import { BoardSide } from './board-side';
import { tallyAt, verdictOnMatch } from './match-standing';
import { titleOf, whoWins } from './sides';
import './scoreboard.css';

export function Scoreboard({ frame, match, note }: { frame: Frame; match?: Match; note?: string }) {
  const tally = match && tallyAt(match, frame);
  return (
    <section class="scoreboard" aria-label={`Scoreboard, ${titleOf(frame)}`}>
      {note && <p class="replay-note">{note}</p>}
      <div class="sides">
        {frame.players.map((side) => (
          <BoardSide
            key={side.id}
            side={side}
            score={side.score}
            standing={
              side.id === frame.atTableId ? 'At the table' : side.id === frame.winnerId ? 'Winner' : ''
            }
            strikerId={frame.strikerId}
          />
        ))}
        {tally && (
          <p class="frames-won">
            <span>
              {match.bestOf === null ? 'Frames' : `${match.playAll ? 'All' : 'Best of'} ${match.bestOf}`}
            </span>{' '}
            {tally.join('–')}
          </p>
        )}
      </div>
      {frame.status === 'in-progress' ? (
        <TableState frame={frame} />
      ) : (
        <p class="verdict">{verdictOn(frame, match)}</p>
      )}
    </section>
  );
}

function verdictOn(frame: Frame, match?: Match): string {
  const isLast = match?.frames[match.frameWinnerIds.findLastIndex(Boolean)] === frame.id;
  if (frame.status === 'void') return 'This frame is void';
  return (isLast ? verdictOnMatch(match) : undefined) ?? `${whoWins(frame) ?? 'Nobody wins'} the frame`;
}

function TableState({ frame }: { frame: Frame }) {
  const on = frame.freeBall ?? frame.nominated ?? frame.ballOn ?? '';
  const [ball] = coloursAmong([on]);
  const kind = frame.freeBall
    ? 'Free ball'
    : frame.nominated
      ? 'Nominated'
      : frame.respottedBlack
        ? 'Re-spotted'
        : 'Ball on';
  return (
    <>
      <dl class="table-state">
        <div>
          <dt>{kind}</dt>
          <dd class="ball-on">
            {ball && (
              <span aria-hidden="true">
                <Ball colour={ball} />
              </span>
            )}
            {capitalised(on)}
          </dd>
        </div>
        <div>
          <dt>Break</dt>
          <dd>{frame.currentBreak}</dd>
        </div>
        <div>
          <dt>Remaining</dt>
          <dd>{frame.pointsRemaining}</dd>
        </div>
        <div class={frame.snookersRequired === 0 ? undefined : 'urgent'}>
          <dt>
            Snookers<span class="roomy"> required</span>
          </dt>
          <dd>{figure(frame.snookersRequired)}</dd>
        </div>
      </dl>
      <BallsLeft frame={frame} />
    </>
  );
}
