import { FRAMES } from '@bowling/scorecard';
import { SIDE_NAMES, sum } from '@competitions/sides';
import type { Game, Schemas } from '../api/types';
import { useQuery } from '../live/use-answer';
import { figure } from '../widgets/wording';
import { ScoreTable, Scoresheet } from './scoresheet';
import './wall-sheets.css';

const MOST_ON_ONE_SHEET = 5;

/** Two sheets abreast have room for only the latest frames, if they are to be read across a room. */
const FRAMES_ABREAST = 5;

function framesInSight({ players, onLaneId }: Game): [first: number, last: number] {
  const last = Math.max(FRAMES_ABREAST, players.find(({ id }) => id === onLaneId)?.currentFrame ?? FRAMES);
  return [last - FRAMES_ABREAST + 1, last];
}

/** A game for a television: by teams if it is in a fixture. */
export function WallSheets({ game }: { game: Game }) {
  return game.fixtureId ? <InFixture game={game} id={game.fixtureId} /> : <OnItsOwn game={game} />;
}

function InFixture({ game, id }: { game: Game; id: string }) {
  const { answer: fixture } = useQuery('/v1/fixtures/{id}', { path: { id } }, ['result']);
  return fixture ? <TeamSheets game={game} fixture={fixture} /> : <OnItsOwn game={game} />;
}

function OnItsOwn({ game }: { game: Game }) {
  const { players } = game;
  const half = Math.ceil(players.length / 2);
  return (
    <div class="wall-sheets">
      {players.length <= MOST_ON_ONE_SHEET ? (
        <Scoresheet game={game} />
      ) : (
        [players.slice(0, half), players.slice(half)].map((bowlers, index) => (
          <div key={index} class="lane" style={{ '--bowlers': half }}>
            <ScoreTable
              game={game}
              bowlers={bowlers}
              label={`Scoresheet ${index + 1}`}
              frames={framesInSight(game)}
            />
          </div>
        ))
      )}
    </div>
  );
}

export function TeamSheets({ game, fixture }: { game: Game; fixture: Schemas['FixtureView'] }) {
  const lineUp = fixture.games?.find(({ gameId }) => gameId === game.id);
  if (!lineUp) return <OnItsOwn game={game} />;
  const sides = SIDE_NAMES.filter((side) => lineUp[side].length > 0);
  const isHome = (id: string) => lineUp.home.some(({ playerId }) => playerId === id);
  const bowlersOf = (side: string) =>
    game.players.filter(({ id }) => sides.length < 2 || isHome(id) === (side === 'home'));
  const most = Math.max(...sides.map((side) => bowlersOf(side).length));
  return (
    <div class="wall-sheets">
      {sides.map((side) => {
        const name = fixture[side]?.name ?? side;
        return (
          <div key={side} class="lane" style={{ '--bowlers': most }}>
            <ScoreTable
              game={game}
              bowlers={bowlersOf(side)}
              label={`Scoresheet of ${name}`}
              frames={sides.length > 1 ? framesInSight(game) : undefined}
              handicapOf={(id) => lineUp[side].find(({ playerId }) => playerId === id)?.handicap}
            />
            <TeamTotal
              name={name}
              game={game}
              places={lineUp[side]}
              target={lineUp.target}
              isShort={lineUp.short[SIDE_NAMES.indexOf(side)]}
            />
          </div>
        );
      })}
    </div>
  );
}

interface TotalProps {
  name: string;
  game: Game;
  places: Schemas['PlaceView'][];
  target: number | null;
  /** It can win nothing, and the target is the other side's. */
  isShort?: boolean;
}

/** As the fixture will count it: a blind or a vacancy has its whole score from the start. */
function TeamTotal({ name, game, places, target, isShort }: TotalProps) {
  const bowled = places.filter(({ kind }) => kind === 'bowled');
  const pins = sum(bowled.map(({ playerId }) => game.players.find(({ id }) => id === playerId)?.total ?? 0));
  const absent = sum(places.map(({ kind, score }) => (kind === 'bowled' ? 0 : (score ?? 0))));
  const handicap = sum(places.map((place) => place.handicap ?? 0));
  const parts = [
    [`${figure(pins)} pins`, absent && `${figure(absent)} absent`, handicap && `${figure(handicap)} handicap`]
      .filter(Boolean)
      .join(' + '),
    places.some((place) => place.handicap === null) && 'handicaps to come',
    isShort ? 'too few bowlers' : target !== null && `${figure(target)} to reach`,
  ];
  return (
    <p class="team-total">
      <span>
        {name} <small>{parts.filter(Boolean).join(' · ')}</small>
      </span>{' '}
      <b>{figure(pins + absent + handicap)}</b>
    </p>
  );
}
