import { useLocation } from 'preact-iso/router';
import { send } from '../api/commands';
import { get } from '../api/queries';
import type { Frame } from '../api/types';
import { AmendButton } from '../audit/amend-button';
import { CorrectionsCard } from '../audit/corrections-card';
import { EarlierVersion } from '../audit/earlier-version';
import { VoidButton } from '../audit/void-button';
import { PlayNotes } from '../fixtures/play-notes';
import { useReplay } from '../replay/use-replay';
import { mayScore } from '../session/caller';
import { lazyPart } from '../shell/lazy-page';
import { Page } from '../shell/page';
import { UnloadedPage } from '../shell/unloaded-page';
import { openingOf } from '../taps/queue';
import { scoringOf } from '../taps/scoring';
import { usePlay } from '../taps/use-play';
import { DialogButton } from '../widgets/dialog';
import { StatusBadge } from '../widgets/status-badge';
import { day } from '../widgets/wording';
import type { Call } from './calls';
import { FrameFigures } from './frame-figures';
import { FrameReplay, momentsOf } from './frame-replay';
import { FrameWall } from './frame-wall';
import { type MatchInPlay, currentFrameOf, matchWith, useMatchOf } from './match-in-play';
import { NextFrame, unsentFrameOf } from './next-frame';
import { frameAfter } from './next-stroke';
import { Pad } from './pad';
import { Scoreboard } from './scoreboard';
import { titleOf } from './sides';

const CorrectFrame = lazyPart(async () => (await import('./correct-frame')).CorrectFrame);

export function FramePage({ id }: { id: string }) {
  const { query } = useLocation();
  const {
    answer: frame,
    failure,
    isEarlier,
  } = usePlay(id, (version) => get('/v1/snooker/frames/{id}', { path: { id }, query: { version } }));
  if (!frame) return <UnloadedPage failure={failure} />;
  return 'wall' in query ? <FrameWall frame={frame} /> : <FrameDesk frame={frame} isEarlier={isEarlier} />;
}

const frameFollowing = (match: MatchInPlay, place: number) =>
  match.frames.slice(place).find((id) => match.counted.includes(id)) ?? unsentFrameOf(match);

function FrameDesk({ frame, isEarlier }: { frame: Frame; isEarlier: boolean }) {
  const page = `/frames/${frame.id}`;
  const hasPad = mayScore() && !isEarlier;
  const replay = useReplay(frame, () => momentsOf(frame));
  const scoring = scoringOf<Call>(page, { frameId: frame.id }, frame.version);
  const foreseen = frameAfter(frame, replay.history, hasPad ? scoring.ahead : []);
  // The board runs ahead of the record only while the pad says that taps are pending.
  const latest = (scoring.isSlow && foreseen) || frame;
  const shown = replay.backToLive ? replay.shown : latest;
  const recorded = useMatchOf(frame);
  const match = recorded && hasPad ? matchWith(recorded, latest) : recorded;
  const place = (match?.frames.indexOf(frame.id) ?? -1) + 1;
  const following = match && place > 0 ? frameFollowing(match, place) : undefined;
  const live =
    match?.status === 'in-progress' && !match.choices.startFrame ? currentFrameOf(match) : undefined;
  const onward = following ?? (live === frame.id ? undefined : live);
  const voidFrame = (reason: string) =>
    send('VoidFrame', { frameId: frame.id, expectedVersion: frame.version, reason });
  return (
    <Page
      compact
      title={titleOf(frame)}
      lead={
        <>
          {!isEarlier && <StatusBadge status={latest.status} />} {day(frame.playedOn)}
          {match && (
            <>
              {' '}
              ·{' '}
              <a href={`/matches/${match.id}`}>
                {place > 0 ? `Match, frame ${place}` : 'Replaced in its match'}
              </a>
            </>
          )}
          <PlayNotes play={frame} within={match} />
          {onward && (
            <>
              {' '}
              · <a href={`/frames/${onward}`}>{following ? 'Next frame' : 'Live frame'}</a>
            </>
          )}
        </>
      }
      actions={
        <a class="button small" href={`${page}?wall`}>
          Wall view
        </a>
      }
    >
      {isEarlier && <EarlierVersion version={frame.version} page={page} />}
      <div class="columns">
        <div class="stack">
          <div class="at-play">
            <Scoreboard
              frame={shown}
              match={match}
              note={replay.backToLive && `Replay, step ${replay.step}`}
            />
            {hasPad && (
              <Pad
                frame={frame}
                foreseen={foreseen}
                scoring={scoring}
                replay={replay}
                isFollowed={Boolean(following)}
              />
            )}
          </div>
          {match && hasPad && !following && scoring.refused.length === 0 && <NextFrame match={match} />}
          <FrameFigures frame={shown} states={replay.moments.map(({ play }) => play)} />
        </div>
        <div class="stack">
          {!frame.written && <FrameReplay replay={replay} match={match} />}
          {!openingOf(frame.id) && (
            <CorrectionsCard of={frame} related={frame.matchId ? [frame.matchId] : []} page={page}>
              {!isEarlier && frame.status !== 'void' && (
                <>
                  {replay.moments.length > 1 && (
                    <DialogButton label="Correct…" title="Correct this frame">
                      {(close) => <CorrectFrame frame={frame} replay={replay} onDone={close} />}
                    </DialogButton>
                  )}
                  {!frame.matchId && <AmendButton play={frame} />}
                  <VoidButton noun="frame" onVoid={voidFrame} />
                </>
              )}
            </CorrectionsCard>
          )}
        </div>
      </div>
    </Page>
  );
}
