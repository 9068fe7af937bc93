import { useLocation } from 'preact-iso/router';
import { gameAggregate } from '@bowling/evolve';
import { send } from '../api/commands';
import { get } from '../api/queries';
import type { Game } from '../api/types';
import { AmendButton } from '../audit/amend-button';
import { CorrectionsCard } from '../audit/corrections-card';
import { EarlierVersion } from '../audit/earlier-version';
import { VoidButton } from '../audit/void-button';
import { PlayNotes } from '../fixtures/play-notes';
import { useAnswer } from '../live/use-answer';
import { logged } from '../replay/logged';
import { ReplayCard } from '../replay/replay-card';
import { type Moment, type Replay, useReplay } from '../replay/use-replay';
import { mayScore } from '../session/caller';
import { lazyPart } from '../shell/lazy-page';
import { Page } from '../shell/page';
import { UnloadedPage } from '../shell/unloaded-page';
import { Wall } from '../shell/wall';
import { keep, kept } from '../taps/kept';
import { scoringOf } from '../taps/scoring';
import { usePlay } from '../taps/use-play';
import { DialogButton } from '../widgets/dialog';
import { StatusBadge } from '../widgets/status-badge';
import { day } from '../widgets/wording';
import { Keypad } from './keypad';
import { LineUp } from './line-up';
import { nameOfGame } from './name-of-game';
import { type Call, gameAfter } from './next-ball';
import { Scoresheet } from './scoresheet';

const CorrectGame = lazyPart(async () => (await import('./correct-game')).CorrectGame);
const WallSheets = lazyPart(async () => (await import('./wall-sheets')).WallSheets);

const MOST_BESIDE_REPLAY = 4;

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
      <WallSheets game={game} />
    </Wall>
  );
}

/** The log's own account of this version, once it is here. */
function useLogged(game: Game, isWanted: boolean) {
  const name = `log of ${game.id}`;
  const load = async () => (isWanted ? keep(name, await logged(gameAggregate, game)) : undefined);
  const { answer, failure } = useAnswer([name, game.version, isWanted], load, []);
  const stream = failure ? (kept(name) as typeof answer) : answer;
  return stream?.version === game.version ? stream.state : undefined;
}

/** A long sheet would not fit on a phone beside the controls, so it gives only the line that has just changed. */
function bowlersAt({ moments, step, shown }: Replay<Game>): Game['players'] {
  if (shown.players.length <= MOST_BESIDE_REPLAY) return shown.players;
  const before = moments[step - 1]?.play.players;
  const seat = shown.players.findIndex(
    ({ rolls }, seat) => rolls.length > (before?.[seat]?.rolls.length ?? 0),
  );
  return shown.players.slice(Math.max(0, seat)).slice(0, 1);
}

function GameDesk({ game, isEarlier }: { game: Game; isEarlier: boolean }) {
  const replay = useReplay(game, () => momentsOf(game));
  const page = `/games/${game.id}`;
  const hasPad = mayScore() && !isEarlier;
  const scoring = scoringOf<Call>(page, { gameId: game.id }, game.version);
  const foreseen = gameAfter(game, useLogged(game, hasPad && !game.imported), hasPad ? scoring.ahead : []);
  // The sheet runs ahead of the record only while the pad says that taps are pending.
  const latest = (scoring.isSlow && foreseen) || game;
  const voidGame = (reason: string) =>
    send('VoidGame', { gameId: game.id, expectedVersion: game.version, reason });
  return (
    <Page
      compact
      title={titleOf(game)}
      lead={
        <>
          {!isEarlier && <StatusBadge status={latest.status} />} {day(game.playedOn)}
          {game.lane && ` · Lane ${game.lane}`}
          {game.imported && ' · Imported'}
          <PlayNotes play={game} within={game} />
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
        <Scoresheet
          game={replay.backToLive ? replay.shown : latest}
          note={replay.backToLive && `Replay, roll ${replay.step}`}
        />
        {hasPad && <Keypad game={game} foreseen={foreseen} scoring={scoring} replay={replay} />}
      </div>
      {hasPad && <LineUp game={foreseen ?? game} scoring={scoring} />}
      <div class="columns">
        {game.players.some(({ detail }) => detail === 'rolls') && (
          <ReplayCard
            replay={replay}
            board={<Scoresheet game={replay.shown} bowlers={bowlersAt(replay)} />}
          />
        )}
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
