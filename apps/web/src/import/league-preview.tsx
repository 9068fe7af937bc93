import type { Schemas } from '../api/types';
import { type Competition, pageOf } from '../competitions/competition';
import { dashed } from '../competitions/fixture-list';
import { playsDue } from '../fixtures/fixture';
import { ColumnHeadings } from '../widgets/column-headings';
import { StatusBadge } from '../widgets/status-badge';
import { counted, day, figure } from '../widgets/wording';
import { countedIn } from './attempt';

type Preview = Schemas['LeaguePreviewView'];

/** More are folded away, so that the button that imports them stays near. */
const MOST_UNFOLDED = 12;

/** What a league sheet did or, with the whole competition as it would be, what it would. */
export function LeagueOutcome({
  answer,
  competition,
}: {
  answer: Schemas['LeagueSheetView'];
  competition: Competition;
}) {
  const { entrants, imported, unchanged, replaced, league } = answer;
  return (
    <>
      <p role="status">
        <strong>
          {entrants > 0 && `${counted(entrants, 'new team')} and `}
          {counted(imported, 'fixture')} {league ? 'will be recorded' : 'imported'}
        </strong>
        {unchanged > 0 && `, ${unchanged} already recorded`}
        {replaced > 0 && `, ${replaced} ${league ? 'to be ' : ''}changed`}.{' '}
        {!league && <a href={pageOf(competition)}>See the competition</a>}
      </p>
      {league && <ShortCards fixtures={league.fixtures} competition={competition} />}
      {league && (
        <div class="versions league-preview">
          <Teams teams={league.teams} />
          <Fixtures fixtures={league.fixtures} isBowling={competition.sport === 'bowling'} />
          {competition.format === 'league' && league.table.some(({ played }) => played > 0) && (
            <Table table={league.table} />
          )}
        </div>
      )}
    </>
  );
}

/** Nearly always, it is the rules that are wrong. */
function ShortCards({ fixtures, competition }: Pick<Preview, 'fixtures'> & { competition: Competition }) {
  const short = fixtures.filter(({ status }) => status === 'in-progress').length;
  const due = countedIn(competition.sport === 'snooker' ? 'results' : 'scores', playsDue(competition));
  return short > 0 ? (
    <p class="notice">
      <strong>{counted(short, 'fixture')} will be unfinished, and count in no table.</strong> The rules ask
      for {due} in each. If that is wrong,{' '}
      <a href={pageOf(competition, { view: 'rules' })}>change the rules</a>.
    </p>
  ) : null;
}

const Teams = ({ teams }: Pick<Preview, 'teams'>) => (
  <details open={teams.length <= MOST_UNFOLDED}>
    <summary>{counted(teams.length, 'team')}</summary>
    <ul class="entries" aria-label="Teams">
      {teams.map(({ name, isNew, players }) => (
        <li key={name}>
          <span>
            {name} <small>{players.join(', ') !== name && players.join(', ')}</small>
          </span>{' '}
          {isNew && <span class="badge good">New</span>}
        </li>
      ))}
    </ul>
  </details>
);

const Fixtures = ({ fixtures, isBowling }: Pick<Preview, 'fixtures'> & { isBowling: boolean }) => (
  <details open={fixtures.length <= MOST_UNFOLDED}>
    <summary>{counted(fixtures.length, 'fixture')}</summary>
    <ul class="entries" aria-label="Fixtures">
      {fixtures.map(({ round, date, home, away, status, score, points }, index) => (
        <li key={index}>
          <span>
            {home ?? 'To be decided'} v {away ?? (home ? 'nobody' : 'to be decided')}{' '}
            <small>{[round && `Round ${round}`, date && day(date)].filter(Boolean).join(' · ')}</small>
          </span>{' '}
          {status === 'in-progress' && <StatusBadge status="unfinished" />}
          {status === 'cancelled'
            ? 'Cancelled'
            : status !== 'scheduled' && <b>{dashed(isBowling ? points : score)}</b>}
        </li>
      ))}
    </ul>
  </details>
);

const COLUMNS = { P: 'played', W: 'won', D: 'drawn', L: 'lost', Pts: 'points' } as const;

const Table = ({ table }: Pick<Preview, 'table'>) => (
  <details open>
    <summary>The table, as it will be</summary>
    <table class="figures" aria-label="Table">
      <ColumnHeadings names={['Name', ...Object.keys(COLUMNS)]} />
      <tbody>
        {table.map((row) => (
          <tr key={row.name}>
            <th scope="row" class="words">
              {row.position} {row.name}
            </th>
            {Object.values(COLUMNS).map((name) => (
              <td key={name} class={name === 'points' ? 'strong' : undefined}>
                {figure(row[name])}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  </details>
);
