import type { ComponentChildren } from 'preact';
import { download } from '../api/queries';
import type { Schemas } from '../api/types';
import { type Competition, type Fixture, pageOf } from '../competitions/competition';
import { HandicapExplained, StartExplained } from '../competitions/explanations/handicap';
import { FixtureList } from '../competitions/fixture-list';
import { dayOf, placeOf, sideNamesOf } from '../competitions/rounds';
import { today } from '../session/caller';
import { lazyPart } from '../shell/lazy-page';
import { Card } from '../widgets/card';
import { DialogButton } from '../widgets/dialog';
import { counted, figure, positionInWords } from '../widgets/wording';
import type { Overview } from './pocket';
import './me.css';

const Calendar = lazyPart(async () => (await import('../widgets/calendar')).Calendar);

const weekdays = new Intl.DateTimeFormat('en-GB', {
  weekday: 'long',
  day: 'numeric',
  month: 'long',
  timeZone: 'UTC',
});

/** A player's present competitions: what is next, where they stand, and how the last fixtures went. */
export function PlayersOverview({ overview }: { overview: Overview }) {
  const { entries, next, results, competitions } = overview;
  if (entries.length === 0) return null;
  const [first, ...later] = next;
  return (
    <div class="overview">
      <Card title="Next fixture" aside={<CalendarButton {...overview} />}>
        {first ? <Next fixture={first} entries={entries} /> : <p class="hint">Nothing is scheduled.</p>}
        {later.length > 0 && (
          <details>
            <summary>After that</summary>
            <FixtureList fixtures={later} />
          </details>
        )}
      </Card>
      {entries.map((entry) =>
        competitions.map(
          (competition) =>
            competition.id === entry.competitionId && (
              <Place key={entry.standing.entrantId} {...{ entry, competition }} />
            ),
        ),
      )}
      {results.length > 0 && (
        <Card title="Last results">
          <FixtureList fixtures={results} />
        </Card>
      )}
    </div>
  );
}

const CalendarButton = ({ playerId, player }: Overview) => (
  <div class="unprinted">
    <DialogButton label="Calendar…" title="Put the fixtures in a calendar">
      {() => (
        <Calendar
          about={`Every dated fixture of ${player}, in all their competitions.`}
          path={`/v1/players/${playerId}/calendar.ics`}
          save={() =>
            download('/v1/players/{player}/calendar.ics', { path: { player: playerId } }, `${player}.ics`)
          }
        />
      )}
    </DialogButton>
  </div>
);

function Next({ fixture, entries }: { fixture: Fixture; entries: Overview['entries'] }) {
  const { id, date, home, competition } = fixture;
  const isAtHome = entries.some(({ standing }) => standing.entrantId === home?.id);
  return (
    <div class="next-fixture">
      <p>{date === today() ? 'Today' : date ? weekdays.format(new Date(date)) : dayOf(fixture)}</p>
      <a href={`/fixtures/${id}`}>
        {isAtHome ? 'Home' : 'Away'} v {sideNamesOf(fixture)[isAtHome ? 1 : 0]}
      </a>
      <p>{placeOf(fixture)}</p>
      <p class="hint">{competition}</p>
    </div>
  );
}

function Place({ entry, competition }: { entry: Schemas['EntryView']; competition: Competition }) {
  const { standing, sharesPosition, parts, entrants, figures } = entry;
  const { name, position, points, played, won, drawn, lost, withdrawn } = standing;
  const begun = parts.filter((row) => row.played > 0);
  const isLeague = competition.format === 'league';
  return (
    <section class="card stack place" aria-label={`${competition.name}: ${name}`}>
      <h2>
        <a href={pageOf(competition)}>{competition.name}</a>
      </h2>
      <p>
        {isLeague && played > 0 && (
          <strong>
            {positionInWords(position, sharesPosition)} of {entrants}{' '}
          </strong>
        )}
        {name} {withdrawn && <span class="badge">Withdrawn</span>}{' '}
        <span class="hint">
          {played === 0
            ? 'No result yet'
            : [
                isLeague && counted(points, 'point'),
                `won ${won}`,
                drawn > 0 && `drawn ${drawn}`,
                `lost ${lost}`,
              ]
                .filter(Boolean)
                .join(', ')}
        </span>
      </p>
      {begun.length > 0 && (
        <ul aria-label="Parts of the season">
          {begun.map(({ part, position, sharesPosition, points }) => (
            <li key={part}>
              <a href={pageOf(competition, { part })}>{part}</a>:{' '}
              <b>{positionInWords(position, sharesPosition)}</b>, with {counted(points, 'point')}
            </li>
          ))}
        </ul>
      )}
      {figures && <OwnFigures {...{ competition, figures }} />}
    </section>
  );
}

type Figures = Schemas['CompetitionPlayerView'];

function whyAverage({ averageFrom, games = 0, pins = 0 }: Figures, enteringGames: number): string {
  if (averageFrom === 'games') return `The average is ${counted(pins, 'pin')} in ${counted(games, 'game')}.`;
  if (averageFrom !== 'entering') return 'The first night sets the average.';
  return `The entering average stands for the first ${counted(enteringGames, 'game')}, of which ${games} are bowled.`;
}

function OwnFigures({ competition, figures }: { competition: Competition; figures: Figures }) {
  const { id: competitionId, sport, rules } = competition;
  const {
    playerId,
    name: player,
    handicap,
    average,
    highGame,
    highSeries,
    wins,
    frames,
    highestBreak,
  } = figures;
  const shown: Record<string, ComponentChildren> =
    sport === 'snooker'
      ? {
          Handicap: rules.handicaps !== 'none' && <StartExplained rules={rules} of={figures} />,
          'Frames won': `${wins ?? 0} of ${frames ?? 0}`,
          'High break': figure(highestBreak),
        }
      : {
          Average: figure(average),
          Handicap: rules.handicap && (
            <HandicapExplained {...{ competitionId, playerId, player, handicap }} />
          ),
          'High game': figure(highGame),
          'High series': figure(highSeries),
        };
  const why = [
    sport === 'bowling' && whyAverage(figures, rules.enteringGames),
    shown.Handicap && 'Press the handicap to see how it comes about.',
  ].filter(Boolean);
  return (
    <>
      <dl class="career">
        {Object.entries(shown).map(
          ([name, value]) =>
            value && (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{value}</dd>
              </div>
            ),
        )}
      </dl>
      {why.length > 0 && <p class="hint">{why.join(' ')}</p>}
    </>
  );
}
