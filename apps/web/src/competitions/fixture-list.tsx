import { StatusBadge } from '../widgets/status-badge';
import { day, figure } from '../widgets/wording';
import type { Fixture } from './competition';
import { hasScore, isBye, markOf, sideNamesOf } from './rounds';
import type { aroundWeek } from './weeks';
import './fixture-list.css';

/** What a result is known by: frames or matches in snooker, and points in bowling, with the pins beneath. */
export const headlineOf = (fixture: Fixture) => (fixture.games ? fixture.points : fixture.score);

export const dashed = (pair: number[]) => pair.map(figure).join('–');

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
        const mark = markOf(fixture);
        const shown = (pair: number[]) => dashed(isBye(fixture) ? pair.slice(0, 1) : pair);
        return (
          <li key={id} class={struck ? 'off' : undefined}>
            <a href={isPreview ? undefined : `/fixtures/${id}${opensCard ? '?card' : ''}`}>
              <span class={outcome === 'home' ? 'strong' : fixture.home ? undefined : 'faint'}>{home}</span>{' '}
              {hasScore(fixture) ? <b>{shown(headlineOf(fixture))}</b> : <i>v</i>}{' '}
              <span class={fixture.away ? (outcome === 'away' ? 'strong' : undefined) : 'faint'}>{away}</span>{' '}
              <small>
                {mark && <StatusBadge status={mark} />}
                {fixture.games && fixture.score.some(Boolean) && <span>{shown(fixture.score)}</span>}
                {fixture.date && fixture.date !== date && (
                  <time dateTime={fixture.date}>{day(fixture.date)}</time>
                )}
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
  date,
  fixtures,
}: {
  title: string;
  date?: string | null;
  fixtures: Fixture[];
}) {
  return fixtures.length > 0 ? (
    <section class="card round" aria-label={title}>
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
