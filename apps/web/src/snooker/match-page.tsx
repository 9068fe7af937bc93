import { send } from '../api/commands';
import { get } from '../api/queries';
import type { Frame, Match } from '../api/types';
import { CorrectionsCard } from '../audit/corrections-card';
import { VoidButton } from '../audit/void-button';
import { useAnswer } from '../live/use-answer';
import { useChanges } from '../live/use-changes';
import { Page } from '../shell/page';
import { UnloadedPage } from '../shell/unloaded-page';
import { Card } from '../widgets/card';
import { StatusBadge } from '../widgets/status-badge';
import { counted, day, namesOf } from '../widgets/wording';
import { NextFrame } from './next-frame';
import './match.css';
import './scoreboard.css';
import { PlayersHeading } from './players-heading';

export function formatOf({ bestOf, playAll }: Match): string {
  if (bestOf === null) return 'Written result';
  return playAll ? `${counted(bestOf, 'frame')}, all played` : `Best of ${bestOf}`;
}

export function MatchPage({ id }: { id: string }) {
  const changes = useChanges();
  const { answer, failure } = useAnswer(async () => {
    const match = await get('/v1/snooker/matches/{id}', { id });
    return {
      match,
      frames: await Promise.all(match.frames.map((id) => get('/v1/snooker/frames/{id}', { id }))),
    };
  }, [id, changes]);
  if (!answer) return <UnloadedPage failure={failure} />;
  const { match, frames } = answer;
  return (
    <Page
      compact
      title={namesOf(match.players)}
      lead={
        <>
          <StatusBadge status={match.status} /> {day(match.playedOn)} · {formatOf(match)}
        </>
      }
    >
      <div class="columns">
        <div class="stack">
          <MatchBoard match={match} />
          <NextFrame match={match} />
        </div>
        <div class="stack">
          <Card title="Frames and breaks">
            {frames.length > 0 ? (
              <Frames match={match} frames={frames} />
            ) : (
              <p class="empty">No frame has started.</p>
            )}
          </Card>
          <CorrectionsCard of={match}>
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
  const verdicts = {
    'in-progress': formatOf(match),
    finished: match.winner ? `${match.winner} wins the match` : 'The match is drawn',
    void: 'This match is void',
  };
  return (
    <section class="scoreboard" aria-label="Frames won">
      <div class="sides">
        {match.players.map(({ id, name, framesWon }) => (
          <div key={id} class={id === match.winnerId ? 'side lit' : 'side'}>
            <a class="name" href={`/players/${id}`}>
              {name}
            </a>
            <span class="score">{framesWon}</span>
            <span class="standing">{id === match.winnerId && 'Winner'}</span>
          </div>
        ))}
      </div>
      <p class="verdict">{verdicts[match.status]}</p>
    </section>
  );
}

function Frames({ match, frames }: { match: Match; frames: Frame[] }) {
  return (
    <table class="figures head-to-head match-frames">
      <PlayersHeading players={match.players} />
      <tbody>
        {frames.map((frame, index) => (
          <tr key={frame.id}>
            <th scope="row">
              <a href={`/frames/${frame.id}`}>Frame {index + 1}</a> <StatusBadge status={frame.status} />
            </th>
            {frame.players.map(({ id, score, breaks }) => (
              <td key={id}>
                {id === frame.winnerId ? (
                  <strong>
                    {score}
                    <span class="unseen">, won</span>
                  </strong>
                ) : (
                  <span>{score}</span>
                )}
                {breaks.length > 0 && (
                  <p class="hint">
                    {breaks.length > 1 ? 'Breaks' : 'Break'}{' '}
                    {[...breaks].sort((one, other) => other - one).join(', ')}
                  </p>
                )}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
