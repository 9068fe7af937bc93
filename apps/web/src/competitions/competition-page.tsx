import type { FunctionComponent } from 'preact';
import { isAdmin } from '../session/caller';
import { isEmbedded } from '../shell/embedding';
import { lazyPart } from '../shell/lazy-page';
import { Page } from '../shell/page';
import { UnloadedPage } from '../shell/unloaded-page';
import { Card } from '../widgets/card';
import { useGiven } from '../widgets/filters';
import { Tabs } from '../widgets/tabs';
import { type Drawn, kindOf, pageOf, useCompetition } from './competition';
import { WeekCards } from './fixture-list';
import { PositionsChart } from './tables/positions-chart';
import { Standings } from './tables/standings';
import { TableDownloads } from './tables/table-downloads';
import { aroundWeek, weeksOf } from './weeks';
import './competitions.css';

// Whoever follows a link to the table does not need these.
const AdminActions = lazyPart(async () => (await import('./admin-actions')).AdminActions);
const FiguresView = lazyPart(async () => (await import('./figures-view')).FiguresView);
const PrizeList = lazyPart(async () => (await import('./prize-list')).PrizeList);
const SpreadsheetView = lazyPart(async () => (await import('./spreadsheet-view')).SpreadsheetView);
const WeeklySheet = lazyPart(async () => (await import('./weekly-sheet')).WeeklySheet);
const FixturesView = lazyPart(async () => (await import('./fixtures-view')).FixturesView);
const EntrantsView = lazyPart(async () => (await import('./setup/entrants-view')).EntrantsView);
const RulesView = lazyPart(async () => (await import('./setup/rules-view')).RulesView);
const Bracket = lazyPart(async () => (await import('./tables/bracket')).Bracket);

const WHOLE_SEASON = 'Whole season';

function TableView({ competition, fixtures }: Drawn) {
  const wanted = useGiven('part').part;
  const part = competition.parts.find(({ name }) => name === wanted)?.name;
  if (competition.format === 'knockout') return <Bracket competition={competition} fixtures={fixtures} />;
  if (isEmbedded)
    return (
      <div class="card">
        <Standings competition={competition} part={part} />
      </div>
    );
  return (
    <div class="columns">
      <div class="stack">
        <Card
          title="Standings"
          aside={<TableDownloads competition={competition} table="standings" part={part} />}
        >
          {competition.parts.length > 0 && (
            <Tabs
              label="Parts of the season"
              current={part ?? WHOLE_SEASON}
              tabs={[
                [WHOLE_SEASON, pageOf(competition)],
                ...competition.parts.map(({ name }): [string, string] => [
                  name,
                  pageOf(competition, { part: name }),
                ]),
              ]}
            />
          )}
          <Standings competition={competition} part={part} />
        </Card>
        <PositionsChart id={competition.id} />
      </div>
      <div class="stack">
        <WeekCards heading="Latest" {...aroundWeek(weeksOf(fixtures))} />
      </div>
    </div>
  );
}

type View = [view: string, name: string, Shown: FunctionComponent<Drawn>];

/** The first is the one that opens. Before the draw, that is the entrants. */
function viewsOf({ competition, fixtures }: Drawn): View[] {
  const table: View = ['table', competition.format === 'league' ? 'Table' : 'Bracket', TableView];
  const fixtureList: View = ['fixtures', 'Fixtures', FixturesView];
  const entrants: View = ['entrants', 'Entrants', EntrantsView];
  const rules: View = ['rules', 'Rules', RulesView];
  const spreadsheet: View[] = isAdmin() ? [['spreadsheet', 'Spreadsheet', SpreadsheetView]] : [];
  if (fixtures.length === 0) {
    if (competition.format === 'knockout') return [entrants, rules, ...spreadsheet];
    return isEmbedded ? [table, fixtureList] : [entrants, fixtureList, rules, ...spreadsheet];
  }
  return [
    table,
    fixtureList,
    ['figures', 'Figures', FiguresView],
    ['prizes', 'Prizes', PrizeList],
    ...(isEmbedded ? [] : [['sheet', 'Weekly sheet', WeeklySheet] satisfies View]),
    entrants,
    rules,
    ...spreadsheet,
  ];
}

export function CompetitionPage({ id }: { id: string }) {
  const { answer: drawn, failure } = useCompetition(id);
  const { view } = useGiven('view');
  if (!drawn) return <UnloadedPage failure={failure} />;
  const { competition, fixtures } = drawn;
  const views = viewsOf(drawn);
  const [, current = '', Shown = EntrantsView] = views.find(([name]) => name === view) ?? views[0] ?? [];
  return (
    <Page
      title={competition.name}
      lead={
        <>
          {competition.status === 'closed' && <span class="badge">Closed</span>}{' '}
          {[kindOf(competition), competition.season, competition.winner && `Won by ${competition.winner}`]
            .filter(Boolean)
            .join(' · ')}
        </>
      }
      actions={
        isAdmin() && (fixtures.length > 0 || competition.status === 'closed') && <AdminActions {...drawn} />
      }
    >
      {!isEmbedded && (
        <div class="unprinted">
          <Tabs
            label="Pages of the competition"
            current={current}
            tabs={views.map(([view, name]) => [name, pageOf(competition, { view })])}
          />
        </div>
      )}
      <Shown {...drawn} />
    </Page>
  );
}
