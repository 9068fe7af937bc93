import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { type Page as PageOf, get } from '../api/queries';
import type { ParametersOf } from '../api/types';
import { useChanges } from '../live/use-changes';
import { mayScore } from '../session/caller';
import { Page } from '../shell/page';
import { Field, Select } from '../widgets/field';
import { Paged } from '../widgets/paged';
import { Tabs } from '../widgets/tabs';
import { type Result, Results, resultOfFrame, resultOfGame, resultOfMatch } from './results';

type Filter = ParametersOf<'/v1/bowling/games'>;

interface Props<Item> {
  title: string;
  starts: [label: string, kind: string][];
  load: (filter: Filter) => Promise<PageOf<Item>>;
  resultOf: (item: Item) => Result;
  children?: ComponentChildren;
}

function ListPage<Item>({ title, starts, load, resultOf, children }: Props<Item>) {
  const changes = useChanges();
  const [filter, setFilter] = useState<Filter>({});
  const narrow = ({ currentTarget: { name, value } }: { currentTarget: { name: string; value: string } }) =>
    setFilter({ ...filter, [name]: value });
  return (
    <Page
      title={title}
      actions={
        mayScore() &&
        starts.map(([label, kind], index) => (
          <a key={kind} class={index ? 'button' : 'button primary'} href={`/start?kind=${kind}`}>
            {label}
          </a>
        ))
      }
    >
      <div class="filters">
        {children}
        <Field label="From" name="from" type="date" onChange={narrow} />
        <Field label="To" name="to" type="date" onChange={narrow} />
        <Select label="Status" name="status" onChange={narrow}>
          <option value="">Any</option>
          <option value="in-progress">In progress</option>
          <option value="finished">Finished</option>
          <option value="void">Void</option>
        </Select>
      </div>
      <Paged
        key={JSON.stringify(filter)}
        load={(cursor) => load({ ...filter, cursor, limit: 24 })}
        inputs={[changes]}
        empty="There is nothing to show."
      >
        {(items) => <Results results={items.map(resultOf)} />}
      </Paged>
    </Page>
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
    starts={[
      ['Start a match', 'match'],
      ['Record a written result', 'result'],
    ]}
    load={(filter) => get('/v1/snooker/matches', filter)}
    resultOf={resultOfMatch}
  >
    <SnookerTabs current="Matches" />
  </ListPage>
);

export const FramesPage = () => (
  <ListPage
    title="Snooker"
    starts={[['Start a frame', 'frame']]}
    load={(filter) => get('/v1/snooker/frames', filter)}
    resultOf={resultOfFrame}
  >
    <SnookerTabs current="Frames" />
  </ListPage>
);

export const GamesPage = () => (
  <ListPage
    title="Bowling"
    starts={[['Start a game', 'game']]}
    load={(filter) => get('/v1/bowling/games', filter)}
    resultOf={resultOfGame}
  />
);
