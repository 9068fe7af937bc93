import { useEffect } from 'preact/hooks';
import { send } from '../api/commands';
import { Unanswered } from '../api/failures';
import type { Frame, Match } from '../api/types';
import { AmendButton } from '../audit/amend-button';
import { CorrectionsCard } from '../audit/corrections-card';
import { VoidButton } from '../audit/void-button';
import { PlayNotes } from '../fixtures/play-notes';
import { useAnswer, useQuery, useSteady } from '../live/use-answer';
import { mayScore } from '../session/caller';
import { Page } from '../shell/page';
import { UnloadedPage } from '../shell/unloaded-page';
import { kept } from '../taps/kept';
import { Card } from '../widgets/card';
import { ColumnHeadings } from '../widgets/column-headings';
import { StatusBadge } from '../widgets/status-badge';
import { day } from '../widgets/wording';
import { NextFrame } from './next-frame';
import { BoardSide } from './board-side';
import { breaksOf } from './breaks';
import { momentsOf } from './frame-replay';
import { type MatchInPlay, currentFrameOf, useMatch } from './match-in-play';
import { formatOf, verdictOnMatch } from './match-standing';
import { nameOfSide, titleOf } from './sides';
import './match.css';

export function MatchPage({ id }: { id: string }) {
  const { answer, failure } = useMatch(id);
  const match = answer ?? (failure instanceof Unanswered ? (kept(id) as MatchInPlay | undefined) : undefined);
  // The next frame may be started with no connection, when its pad could not be fetched.
  useEffect(() => void (mayScore() && import('./frame-page').catch(console.error)), []);
  if (!match) return <UnloadedPage failure={failure} />;
  return (
    <Page
      compact
      title={titleOf(match)}
      lead={
        <>
          <StatusBadge status={match.status} /> {day(match.playedOn)} · {formatOf(match)}
          <PlayNotes play={match} within={match} />
        </>
      }
      actions={
        match.status === 'in-progress' &&
        match.frames.length > 0 && (
          <a class="button small" href={`/frames/${currentFrameOf(match) ?? ''}?wall`}>
            Wall view
          </a>
        )
      }
    >
      <div class="columns">
        <div class="stack">
          <MatchBoard match={match} />
          <NextFrame match={match} />
        </div>
        <div class="stack">
          <Card title="Frames and breaks">
            {match.frames.length > 0 ? (
              <Frames match={match} />
            ) : (
              <p class="hint">
                {match.detail === 'count'
                  ? 'Only the count of frames was written down.'
                  : 'No frame has started.'}
              </p>
            )}
            {match.breaks.length > 0 && (
              <p>
                <strong>Breaks:</strong>{' '}
                {match.breaks.map(({ player, points }) => `${player} ${points}`).join(', ')}
              </p>
            )}
          </Card>
          <CorrectionsCard of={match} related={match.frames}>
            {match.status !== 'void' && <AmendButton play={match} />}
            {match.status !== 'void' && (
              <VoidButton
                noun="match"
                onVoid={(reason) =>
                  send('VoidMatch', { matchId: match.id, expectedVersion: match.version, reason })
                }
              />
            )}
          </CorrectionsCard>
        </div>
      </div>
    </Page>
  );
}

function MatchBoard({ match }: { match: Match }) {
  return (
    <section class="scoreboard" aria-label="Frames won">
      <div class="sides">
        {match.players.map((side) => (
          <BoardSide
            key={side.id}
            side={side}
            score={side.framesWon}
            standing={side.id === match.winnerId ? 'Winner' : ''}
          />
        ))}
      </div>
      <p class="verdict">{verdictOnMatch(match) ?? formatOf(match)}</p>
    </section>
  );
}

function Frames({ match }: { match: Match }) {
  return (
    <table class="figures head-to-head match-frames">
      <ColumnHeadings names={['', ...match.players.map(nameOfSide)]} />
      <tbody>
        {match.frames.map((id, index) => (
          <FrameRow key={id} id={id} place={index + 1} />
        ))}
      </tbody>
    </table>
  );
}

function FrameRow({ id, place }: { id: string; place: number }) {
  const { answer: frame } = useQuery('/v1/snooker/frames/{id}', { path: { id } }, [id]);
  return (
    <tr>
      <th scope="row">
        <a href={`/frames/${id}`}>Frame {place}</a> {frame && <StatusBadge status={frame.status} />}
      </th>
      {frame?.players.map(({ id, score }, side) => (
        <td key={id}>
          {id === frame.winnerId ? (
            <strong>
              {score}
              <span class="unseen">, won</span>
            </strong>
          ) : (
            <span>{score}</span>
          )}
          <Breaks frame={frame} side={side} />
        </td>
      ))}
    </tr>
  );
}

function Breaks({ frame, side }: { frame: Frame; side: number }) {
  // Only a replay tells which partner made a break.
  const load = async () => (frame.players[side]?.partner ? momentsOf(frame) : []);
  const { answer: moments = [] } = useSteady(useAnswer(['breaks', frame.id, frame.version], load, []));
  return (
    <>
      {breaksOf(
        frame,
        side,
        moments.map(({ play }) => play),
      ).map(({ by, points }) => (
        <p key={by} class="hint">
          {by && `${by}: `}
          {points.length > 1 ? 'Breaks' : 'Break'} {points.toSorted((one, other) => other - one).join(', ')}
        </p>
      ))}
    </>
  );
}
