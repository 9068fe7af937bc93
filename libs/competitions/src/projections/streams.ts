import { hash } from 'node:crypto';
import type { CompetitionModel, FixtureModel, FixturePlayModel, RowOf } from '@scorebook/database';
import type { Projection } from '@scorebook/event-store';
import { foldName } from '@scorebook/players';
import {
  type Competition,
  type CompetitionState,
  statusOfCompetition,
} from '../domain/competition/competition';
import { type Fixture, contestsOf } from '../domain/fixture/fixture';
import { sportOf } from '../domain/rules';

export type CompetitionRow = Omit<RowOf<CompetitionModel>, 'state'> & { state: Competition };

export const competitionsProjection: Projection<CompetitionState, CompetitionRow> = {
  table: { name: 'projection.competitions', key: ['id'], version: 2 },
  rows: ({ id, version, state: { fixtureIds, ...state } }) => [
    {
      id,
      version,
      position: state.position,
      name: state.name,
      folded: foldName(state.name),
      sport: sportOf(state.rules),
      format: state.format,
      season_id: state.seasonId,
      status: statusOfCompetition(state),
      state,
    },
  ],
};

const digestOfTexts = ({ venue, submission }: Fixture): string | null =>
  (venue ?? submission) ? hash('sha256', JSON.stringify([venue, submission]), 'base64url') : null;

export const fixturesProjection: Projection<Fixture, RowOf<FixtureModel>> = {
  table: { name: 'projection.fixtures', key: ['id'], version: 3 },
  rows: ({ id, version, state }) =>
    state.undrawn
      ? []
      : [
          {
            id,
            version,
            competition_id: state.competitionId,
            earliest: state.past.earliest,
            texts_digest: digestOfTexts(state),
          },
        ],
};

export const fixturePlaysProjection: Projection<Fixture, RowOf<FixturePlayModel>> = {
  table: { name: 'projection.fixture_plays', key: ['fixture_id', 'play_id'], version: 1 },
  rows: ({ id, state }) => contestsOf(state).map(({ playId }) => ({ fixture_id: id, play_id: playId })),
};
