import { useLocation } from 'preact-iso/router';
import { send } from '../api/commands';
import { get } from '../api/queries';
import type { Frame } from '../api/types';
import { AmendButton } from '../audit/amend-button';
import { CorrectionsCard } from '../audit/corrections-card';
import { EarlierVersion } from '../audit/earlier-version';
import { VoidButton } from '../audit/void-button';
import { FixtureLink } from '../fixtures/fixture-link';
import { useReplay } from '../replay/use-replay';
import { mayScore } from '../session/caller';
import { lazyPart } from '../shell/lazy-page';
import { Page } from '../shell/page';
import { UnloadedPage } from '../shell/unloaded-page';
import { usePlay } from '../taps/use-play';
import { DialogButton } from '../widgets/dialog';
import { StatusBadge } from '../widgets/status-badge';
import { day } from '../widgets/wording';
import { FrameFigures } from './frame-figures';
import { FrameReplay, momentsOf } from './frame-replay';
import { FrameWall } from './frame-wall';
import { NextFrame } from './next-frame';
import { Pad } from './pad';
import { Scoreboard } from './scoreboard';
import { titleOf } from './sides';
import { useMatchOf } from './use-match-of';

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

function FrameDesk({ frame, isEarlier }: { frame: Frame; isEarlier: boolean }) {
  const match = useMatchOf(frame);
  const replay = useReplay(frame, () => momentsOf(frame));
  const page = `/frames/${frame.id}`;
  const place = (match?.frames.indexOf(frame.id) ?? -1) + 1;
  const following = place > 0 ? match?.frames[place] : undefined;
  const voidFrame = (reason: string) =>
    send('VoidFrame', { frameId: frame.id, expectedVersion: frame.version, reason });
  return (
    <Page
      compact
      title={titleOf(frame)}
      lead={
        <>
          {!isEarlier && <StatusBadge status={frame.status} />} {day(frame.playedOn)}
          {match && (
            <>
              {' '}
              ·{' '}
              <a href={`/matches/${match.id}`}>
                {place > 0 ? `Match, frame ${place}` : 'Replaced in its match'}
              </a>
            </>
          )}
          <FixtureLink of={match} />
          {following && (
            <>
              {' '}
              · <a href={`/frames/${following}`}>Next frame</a>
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
              frame={replay.shown}
              match={match}
              note={replay.backToLive && `Replay, step ${replay.step}`}
            />
            {mayScore() && !isEarlier && <Pad frame={frame} replay={replay} />}
          </div>
          {match && !isEarlier && !following && <NextFrame match={match} />}
          <FrameFigures frame={replay.shown} />
        </div>
        <div class="stack">
          {!frame.written && <FrameReplay replay={replay} />}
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
        </div>
      </div>
    </Page>
  );
}
