import { useLocation } from 'preact-iso/router';
import { send } from '../api/commands';
import { get } from '../api/queries';
import type { Game } from '../api/types';
import { AmendButton } from '../audit/amend-button';
import { CorrectionsCard } from '../audit/corrections-card';
import { EarlierVersion } from '../audit/earlier-version';
import { VoidButton } from '../audit/void-button';
import { FixtureLink } from '../fixtures/fixture-link';
import { ReplayCard } from '../replay/replay-card';
import { type Moment, useReplay } from '../replay/use-replay';
import { mayScore } from '../session/caller';
import { lazyPart } from '../shell/lazy-page';
import { Page } from '../shell/page';
import { UnloadedPage } from '../shell/unloaded-page';
import { Wall } from '../shell/wall';
import { usePlay } from '../taps/use-play';
import { DialogButton } from '../widgets/dialog';
import { StatusBadge } from '../widgets/status-badge';
import { day } from '../widgets/wording';
import { Keypad } from './keypad';
import { LineUp } from './line-up';
import { nameOfGame } from './name-of-game';
import { Scoresheet } from './scoresheet';

const CorrectGame = lazyPart(async () => (await import('./correct-game')).CorrectGame);

const titleOf = (game: Game) => `Bowling ${nameOfGame(game)}`;

async function momentsOf({ id, version }: Game): Promise<Moment<Game>[]> {
  const [start, { steps }] = await Promise.all([
    get('/v1/bowling/games/{id}', { path: { id }, query: { version, step: 0 } }),
    get('/v1/bowling/games/{id}/replay', { path: { id }, query: { version } }),
  ]);
  return [
    { text: `${start.onLane ?? 'The first player'} to bowl first.`, play: start },
    ...steps.map(({ text, game }) => ({ text, play: game })),
  ];
}

export function GamePage({ id }: { id: string }) {
  const { query } = useLocation();
  const {
    answer: game,
    failure,
    isEarlier,
  } = usePlay(id, (version) => get('/v1/bowling/games/{id}', { path: { id }, query: { version } }));
  if (!game) return <UnloadedPage failure={failure} />;
  if (!('wall' in query)) return <GameDesk game={game} isEarlier={isEarlier} />;
  return (
    <Wall
      title={titleOf(game)}
      caption={`${titleOf(game)} · ${day(game.playedOn)}`}
      page={`/games/${game.id}`}
    >
      <Scoresheet game={game} />
    </Wall>
  );
}

function GameDesk({ game, isEarlier }: { game: Game; isEarlier: boolean }) {
  const replay = useReplay(game, () => momentsOf(game));
  const page = `/games/${game.id}`;
  const voidGame = (reason: string) =>
    send('VoidGame', { gameId: game.id, expectedVersion: game.version, reason });
  return (
    <Page
      compact
      title={titleOf(game)}
      lead={
        <>
          {!isEarlier && <StatusBadge status={game.status} />} {day(game.playedOn)}
          {game.lane && ` · Lane ${game.lane}`}
          {game.imported && ' · Imported'}
          <FixtureLink of={game} />
        </>
      }
      actions={
        <a class="button small" href={`${page}?wall`}>
          Wall view
        </a>
      }
    >
      {isEarlier && <EarlierVersion version={game.version} page={page} />}
      <div class="at-play">
        <Scoresheet game={replay.shown} note={replay.backToLive && `Replay, roll ${replay.step}`} />
        {mayScore() && !isEarlier && <Keypad game={game} replay={replay} />}
      </div>
      {mayScore() && !isEarlier && game.status !== 'void' && <LineUp game={game} />}
      <div class="columns">
        {game.players.some(({ detail }) => detail === 'rolls') && <ReplayCard replay={replay} />}
        <CorrectionsCard of={game} page={page}>
          {!isEarlier && game.status !== 'void' && (
            <>
              <DialogButton label="Correct…" title="Correct a player's score">
                {(close) => <CorrectGame game={game} onDone={close} />}
              </DialogButton>
              <AmendButton play={game} />
              <VoidButton noun="game" onVoid={voidGame} />
            </>
          )}
        </CorrectionsCard>
      </div>
    </Page>
  );
}
