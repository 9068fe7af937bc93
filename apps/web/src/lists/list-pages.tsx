import type { ComponentChildren } from 'preact';
import { type Page as PageOf, get } from '../api/queries';
import type { FiltersOf } from '../api/types';
import { useQuery } from '../live/use-answer';
import { mayScore } from '../session/caller';
import { Page } from '../shell/page';
import { FilterField, FilterSelect, useFilters, useGiven } from '../widgets/filters';
import { Paged } from '../widgets/paged';
import { Tabs } from '../widgets/tabs';
import { type Result, Results, resultOfFrame, resultOfGame, resultOfMatch } from './results';

type Filter = Pick<FiltersOf<'/v1/bowling/games'>, 'from' | 'to' | 'status' | 'player' | 'cursor' | 'limit'>;

interface Props<Item> {
  title: string;
  kind: 'frame' | 'match' | 'game';
  starts: [label: string, href: string][];
  load: (filter: Filter) => Promise<PageOf<Item>>;
  resultOf: (item: Item) => Result;
  children?: ComponentChildren;
}

function ListPage<Item>({ title, kind, starts, load, resultOf, children }: Props<Item>) {
  const filter = useGiven('from', 'to', 'status', 'player') as Filter;
  return (
    <Page
      title={title}
      lead={filter.player && <OnlyOf player={filter.player} />}
      actions={
        mayScore() &&
        starts.map(([label, href], index) => (
          <a key={href} class={index ? 'button' : 'button primary'} href={href}>
            {label}
          </a>
        ))
      }
    >
      <div class="filters">
        {children}
        <FilterField label="From" name="from" type="date" />
        <FilterField label="To" name="to" type="date" />
        <FilterSelect label="Status" name="status">
          <option value="">Any</option>
          <option value="in-progress">In progress</option>
          <option value="finished">Finished</option>
          <option value="void">Void</option>
        </FilterSelect>
      </div>
      <Paged
        name={['list', kind, filter]}
        load={(cursor) => load({ ...filter, cursor, limit: 24 })}
        follows={[kind]}
        empty="There is nothing to show."
      >
        {(items) => <Results results={items.map(resultOf)} />}
      </Paged>
    </Page>
  );
}

function OnlyOf({ player }: { player: string }) {
  const { answer } = useQuery('/v1/players/{player}', { path: { player } }, []);
  const [, setFilters] = useFilters();
  return (
    <>
      Only those of {answer?.name ?? player}.{' '}
      <button class="link" onClick={() => setFilters({ player: undefined, pages: undefined })}>
        Show everyone's
      </button>
    </>
  );
}

const SnookerTabs = ({ current }: { current: string }) => (
  <Tabs
    label="Snooker"
    current={current}
    tabs={[
      ['Matches', '/matches'],
      ['Frames', '/frames'],
    ]}
  />
);

export const MatchesPage = () => (
  <ListPage
    title="Snooker"
    kind="match"
    starts={[
      ['Start a match', '/start?kind=match'],
      ['Enter a result', '/enter?kind=snooker'],
    ]}
    load={(query) => get('/v1/snooker/matches', { query })}
    resultOf={resultOfMatch}
  >
    <SnookerTabs current="Matches" />
  </ListPage>
);

export const FramesPage = () => (
  <ListPage
    title="Snooker"
    kind="frame"
    starts={[['Start a frame', '/start?kind=frame']]}
    load={(query) => get('/v1/snooker/frames', { query })}
    resultOf={resultOfFrame}
  >
    <SnookerTabs current="Frames" />
  </ListPage>
);

export const GamesPage = () => (
  <ListPage
    title="Bowling"
    kind="game"
    starts={[
      ['Start a game', '/start?kind=game'],
      ['Enter totals', '/enter?kind=bowling'],
    ]}
    load={(query) => get('/v1/bowling/games', { query })}
    resultOf={resultOfGame}
  />
);
