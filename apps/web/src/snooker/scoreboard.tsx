import type { Frame, Match } from '../api/types';
import { capitalised, figure } from '../widgets/wording';
import { Ball, coloursAmong } from './ball';
import { BallsLeft } from './balls-left';
import './scoreboard.css';

export function Scoreboard({ frame, match, note }: { frame: Frame; match?: Match; note?: string }) {
  return (
    <section class="scoreboard" aria-label="Scoreboard">
      {note && <p class="board-note">{note}</p>}
      <div class="sides">
        {frame.players.map(({ id, name, score }) => {
          const standing = id === frame.atTableId ? 'At the table' : id === frame.winnerId ? 'Winner' : '';
          return (
            <div key={id} class={standing ? 'side lit' : 'side'}>
              <a class="name" href={`/players/${id}`} style={{ '--letters': name.length }}>
                {name}
              </a>
              <span class="score">{score}</span>
              <span class="standing">{standing}</span>
            </div>
          );
        })}
        {match && (
          <p class="frames-won">
            <span>Frames</span> {match.players.map((player) => player.framesWon).join('–')}
          </p>
        )}
      </div>
      {frame.status === 'in-progress' ? (
        <TableState frame={frame} />
      ) : (
        <p class="verdict">{verdictOn(frame)}</p>
      )}
    </section>
  );
}

const verdictOn = ({ status, winner }: Frame) =>
  status === 'void' ? 'This frame is void' : winner ? `${winner} wins the frame` : 'The frame is over';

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
