import { useLocation } from 'preact-iso/router';
import { get } from '../api/queries';
import { useAnswer } from '../live/use-answer';
import { today } from '../session/caller';
import { Page } from '../shell/page';
import { Card } from '../widgets/card';
import { Loaded } from '../widgets/loaded';
import { SortableTable } from '../widgets/sortable-table';
import { day } from '../widgets/wording';
import { ReportDownloads } from './report-downloads';
import { Honours } from './honours';
import { PeriodPicker } from './period-picker';
import { BOWLING_COLUMNS, SNOOKER_COLUMNS } from './report-columns';
import './awards.css';

const numberIn = (text?: string) => (text && /^\d+$/.test(text) ? Number(text) : undefined);

export function AwardsPage() {
  const { query } = useLocation();
  const { from, to } = query;
  const thisYear = Number(today().slice(0, 4));
  const year = numberIn(query.year ?? to?.slice(0, 4)) ?? thisYear;
  const period = {
    ...((from ?? to) ? { from, to } : { year }),
    minGames: numberIn(query.minGames),
    minFrames: numberIn(query.minFrames),
  };
  const asked = useAnswer(
    ['awards', period],
    () =>
      Promise.all([
        get('/v1/reports/awards', { query: period }),
        get('/v1/reports/bowling', { query: period }),
        get('/v1/reports/snooker', { query: period }),
      ]),
    ['result'],
  );
  const covered = asked.answer?.[0];
  return (
    <Page
      title={(from ?? to) ? 'Season awards' : `Awards ${year}`}
      lead={covered && `${day(covered.from)} to ${day(covered.to)}`}
      actions={<PeriodPicker period={period} year={year} thisYear={thisYear} />}
    >
      <Loaded asked={asked}>
        {([awards, bowling, snooker]) => (
          <>
            {awards.awards.length > 0 ? (
              <>
                <Honours {...awards} />
                <div class="row unprinted">
                  <button class="button primary small" onClick={() => print()}>
                    Print
                  </button>
                  <ReportDownloads report="awards" period={period} />
                </div>
              </>
            ) : (
              <p class="card empty">Nobody earned an award between these dates.</p>
            )}
            {bowling.players.length > 0 && (
              <Card title="Bowling report" aside={<ReportDownloads report="bowling" period={period} />}>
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
              <Card title="Snooker report" aside={<ReportDownloads report="snooker" period={period} />}>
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
