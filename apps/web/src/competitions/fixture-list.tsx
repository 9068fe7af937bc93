import { StatusBadge } from '../widgets/status-badge';
import { day, figure } from '../widgets/wording';
import type { Fixture } from './competition';
import { hasScore, isBye, marksOf, placeOf, sideNamesOf } from './rounds';
import type { aroundWeek } from './weeks';
import './fixture-list.css';

/** What a result is known by: frames or matches in snooker, and points in bowling, with the pins beneath. */
export const headlineOf = (fixture: Fixture) => (fixture.games ? fixture.points : fixture.score);

export const dashed = (pair: number[]) => pair.map(figure).join('–');

export const BY_BOWLERS = ['bowlerGames', 'bowlerSeries'];

/** Each side's points for these things. */
export const earnedIn = ({ earned }: Fixture, what: string[]) =>
  [0, 1].map((side) =>
    earned.reduce((all, each) => all + (what.includes(each.for) ? (each.points[side] ?? 0) : 0), 0),
  );

/** The aggregate, where it earned a point. */
export const paidAggregateOf = (fixture: Fixture) =>
  fixture.status === 'played' && earnedIn(fixture, ['aggregate']).some(Boolean)
    ? fixture.aggregate
    : undefined;

/** What stands under a result: its pins, match points or aggregate. */
export function detailsOf(fixture: Fixture): string[] {
  const figures = {
    Pins: fixture.games && fixture.score,
    'Match points': earnedIn(fixture, BY_BOWLERS),
    Aggregate: paidAggregateOf(fixture),
  };
  return Object.entries(figures).flatMap(([name, pair]) =>
    pair?.some(Boolean) ? `${name} ${shownFor(fixture, pair)}` : [],
  );
}

/** A bye has only one side to show. */
export const shownFor = (fixture: Fixture, pair: number[]) =>
  dashed(isBye(fixture) ? pair.slice(0, 1) : pair);

interface Props {
  fixtures: Fixture[];
  /** A fixture on this day need not say so. */
  date?: string | null;
  /** They are not recorded, so they have no pages. */
  isPreview?: boolean;
  /** Each leads straight to its card. */
  opensCard?: boolean;
}

export function FixtureList({ fixtures, date, isPreview, opensCard }: Props) {
  return (
    <ul class="fixtures">
      {fixtures.map((fixture) => {
        const [home, away] = sideNamesOf(fixture);
        const { id, struck, outcome } = fixture;

        return (
          <li key={id} class={struck ? 'off' : undefined}>
            <a href={isPreview ? undefined : `/fixtures/${id}${opensCard ? '?card' : ''}`}>
              <span class={outcome === 'home' ? 'strong' : fixture.home ? undefined : 'faint'}>{home}</span>{' '}
              {hasScore(fixture) ? <b>{shownFor(fixture, headlineOf(fixture))}</b> : <i>v</i>}{' '}
              <span class={fixture.away ? (outcome === 'away' ? 'strong' : undefined) : 'faint'}>{away}</span>{' '}
              <small>
                {marksOf(fixture).map((mark) => (
                  <StatusBadge key={mark} status={mark} />
                ))}
                {detailsOf(fixture).map((detail) => (
                  <span key={detail}>{detail}</span>
                ))}
                {fixture.date && fixture.date !== date && (
                  <time dateTime={fixture.date}>{day(fixture.date)}</time>
                )}
                {placeOf(fixture) && <span>{placeOf(fixture)}</span>}
              </small>
            </a>
          </li>
        );
      })}
    </ul>
  );
}

export function RoundCard({
  title,
  label,
  date,
  fixtures,
}: {
  title: string;
  /** Where several have one title. */
  label?: string;
  date?: string | null;
  fixtures: Fixture[];
}) {
  return fixtures.length > 0 ? (
    <section class="card round" aria-label={label ?? title}>
      <div class="card-head">
        <h2>{title}</h2>
        {date && <span class="hint">{day(date)}</span>}
      </div>
      <FixtureList fixtures={fixtures} date={date} />
    </section>
  ) : null;
}

/** What `aroundWeek` gives. */
export const WeekCards = ({
  heading,
  week,
  next,
  outstanding,
}: ReturnType<typeof aroundWeek> & { heading: string }) => (
  <>
    {week && <RoundCard {...week} title={`${heading}: ${week.name}`} />}
    {next && <RoundCard {...next} title={`Next: ${next.name}`} />}
    <RoundCard title="Postponed or overdue" fixtures={outstanding} />
  </>
);
