import type { ComponentProps } from 'preact';
import { type Fixture, pageOf } from './competition';
import { FixtureList } from './fixture-list';

interface Props extends Omit<ComponentProps<typeof FixtureList>, 'fixtures'> {
  lists: { competition: { id: string; name: string }; fixtures: Fixture[] }[];
}

export const FixturesByCompetition = ({ lists, ...list }: Props) => (
  <div class="rounds">
    {lists.map(({ competition, fixtures }) => (
      <div key={competition.id} class="card round">
        <h3 class="card-head">
          <a href={pageOf(competition)}>{competition.name}</a>
        </h3>
        <FixtureList fixtures={fixtures} {...list} />
      </div>
    ))}
  </div>
);
