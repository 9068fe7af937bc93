import { useLocation } from 'preact-iso/router';
import { get } from '../api/queries';
import { useAnswer } from '../live/use-answer';
import { useSeasons } from '../seasons/season-select';
import { mayView, today } from '../session/caller';
import { Page } from '../shell/page';
import { Card } from '../widgets/card';
import { Loaded } from '../widgets/loaded';
import { SortableTable } from '../widgets/sortable-table';
import { day } from '../widgets/wording';
import { ReportDownloads } from './report-downloads';
import { AwardBoards } from './honours';
import { PeriodPicker } from './period-picker';
import { BOWLING_COLUMNS, SNOOKER_COLUMNS } from './report-columns';

const numberIn = (text?: string) => (text && /^\d+$/.test(text) ? Number(text) : undefined);

export function AwardsPage() {
  const { query } = useLocation();
  const { from, to } = query;
  const group = mayView() ? query.group : undefined;
  const season = useSeasons().answer?.items.find(({ id, name }) => [id, name].includes(query.season ?? ''));
  const thisYear = Number(today().slice(0, 4));
  const year = numberIn(query.year ?? (to ?? season?.to)?.slice(0, 4)) ?? thisYear;
  const period = {
    ...(query.season ? { season: query.season } : (from ?? to) ? { from, to } : { year }),
    group,
    minGames: numberIn(query.minGames),
    minFrames: numberIn(query.minFrames),
  };
  // Narrowing a closed season would work its awards out afresh.
  const isClosed = season?.status === 'closed';
  const awarded = isClosed ? { season: season.id } : period;
  const asked = useAnswer(
    ['awards', period, isClosed],
    () =>
      Promise.all([
        get('/v1/reports/awards', { query: awarded }),
        get('/v1/reports/bowling', { query: period }),
        get('/v1/reports/snooker', { query: period }),
      ]),
    ['result'],
  );
  const covered = asked.answer?.[0];
  return (
    <Page
      title={season ? `Awards ${season.name}` : 'year' in period ? `Awards ${year}` : 'Season awards'}
      lead={
        covered &&
        [`${day(covered.from)} to ${day(covered.to)}`, group, isClosed && 'Closed']
          .filter(Boolean)
          .join(' · ')
      }
    >
      <PeriodPicker period={{ ...period, season: season?.id }} year={year} thisYear={thisYear} />
      {query.group && !group && (
        <p class="notice">Groups are only for those with a key, so this is everyone.</p>
      )}
      {isClosed && group && (
        <p class="notice">
          The awards are those recorded at the close. Only the reports are of {group} alone.
        </p>
      )}
      <Loaded asked={asked}>
        {([awards, bowling, snooker]) => (
          <>
            {awards.awards.length > 0 ? (
              <>
                <div class="honours-boards">
                  <AwardBoards {...awards} />
                </div>
                <div class="row unprinted">
                  <button class="button primary small" onClick={() => print()}>
                    Print
                  </button>
                  <ReportDownloads report="awards" period={awarded} name={season?.name} />
                </div>
              </>
            ) : (
              <p class="card empty">Nobody earned an award between these dates.</p>
            )}
            {bowling.players.length > 0 && (
              <Card
                title="Bowling report"
                aside={<ReportDownloads report="bowling" period={period} name={season?.name} />}
              >
                <SortableTable
                  label="Bowling figures"
                  name="bowling"
                  rows={bowling.players}
                  columns={BOWLING_COLUMNS}
                  sortedBy="Average"
                />
              </Card>
            )}
            {snooker.players.length > 0 && (
              <Card
                title="Snooker report"
                aside={<ReportDownloads report="snooker" period={period} name={season?.name} />}
              >
                <SortableTable
                  label="Snooker figures"
                  name="snooker"
                  rows={snooker.players}
                  columns={SNOOKER_COLUMNS}
                  sortedBy="Won"
                />
              </Card>
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}
