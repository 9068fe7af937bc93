import type { BowlingRules, SnookerRules } from '@competitions/rules';
import { get, pagesOf } from '../api/queries';
import type { Schemas } from '../api/types';
import type { Asked } from '../live/answers';
import { useAnswer } from '../live/use-answer';
import { isAdmin } from '../session/caller';

export type Fixture = Schemas['FixtureView'];
export type Entrant = Schemas['EntrantView'];
export type Competitor = Schemas['CompetitionPlayerView'];

export type Terms = { format: Schemas['CompetitionView']['format'] } & (
  { sport: 'snooker'; rules: SnookerRules } | { sport: 'bowling'; rules: BowlingRules }
);

/** The API fills in every rule of the sport, which its schema cannot say. */
export type Competition = Omit<Schemas['CompetitionView'], 'sport' | 'rules'> & Terms;

export interface Drawn {
  competition: Competition;
  fixtures: Fixture[];
}

export const getCompetition = async (id: string) =>
  (await get('/v1/competitions/{id}', { path: { id } })) as Competition;

export const getFixtures = async (id: string) =>
  (
    await pagesOf((cursor) =>
      get('/v1/competitions/{id}/fixtures', { path: { id }, query: { limit: 500, cursor } }),
    )
  ).items;

export const useCompetition = (id: string): Asked<Drawn> =>
  useAnswer(
    ['competition', id],
    async () => {
      const [competition, fixtures] = await Promise.all([getCompetition(id), getFixtures(id)]);
      return { competition, fixtures };
    },
    ['result'],
  );

export const mayRun = ({ status }: Competition) => isAdmin() && status === 'open';

export const pageOf = ({ id }: { id: string }, query: Record<string, string> = {}) =>
  [`/competitions/${id}`, String(new URLSearchParams(query))].filter(Boolean).join('?');

export const kindOf = ({ sport, format }: Pick<Schemas['CompetitionView'], 'sport' | 'format'>) =>
  `${sport === 'snooker' ? 'Snooker' : 'Bowling'} ${format}`;

export const isSingles = ({ sport, rules }: Terms) =>
  (sport === 'snooker' ? rules.matches : rules.teamSize) === 1;

export const rosterOf = ({ entrants }: Competition, side: { id: string } | null) =>
  entrants.find(({ id }) => id === side?.id)?.players.map(({ name }) => name) ?? [];
