import type { Describe } from '@scorebook/event-store';
import { playersNow } from '@scorebook/players';
import {
  type CompetitionEvent,
  type CompetitionState,
  competitionAggregate,
} from '../domain/competition/competition';
import { type Fixture, type FixtureEvent, titleOf } from '../domain/fixture/fixture';
import { entrantNames } from '../records/entrants';

export const describeCompetition: Describe<CompetitionState, CompetitionEvent> = async (
  event,
  { state },
  records,
) => {
  const entrant = await entrantNames(records, state.entrants);
  const playerId = 'playerId' in event.data ? event.data.playerId : undefined;
  const player = playerId ? (await playersNow(records, [playerId]))(playerId).name : '';
  return { subject: state.name, text: competitionText(event, entrant, player), mends: MENDS.has(event.type) };
};

export const describeFixture: Describe<Fixture, FixtureEvent> = async (event, { state }, records) => {
  const { state: competition } = await records.get(competitionAggregate, state.competitionId);
  const title = titleOf(
    { ...state, entrantIds: state.between },
    await entrantNames(records, competition.entrants),
  );
  const mends = event.type === 'CardRecorded' ? event.data.replace : MENDS.has(event.type);
  return { subject: `${title}, ${competition.name}`, text: fixtureText(event), mends };
};

const MENDS = new Set<(CompetitionEvent | FixtureEvent)['type']>([
  'CompetitionChanged',
  'CompetitionReopened',
  'EntrantWithdrawn',
  'EntrantReinstated',
  'PointsAdjusted',
  'PlayRemoved',
  'FixtureAwarded',
  'FixtureCancelled',
  'FixtureReopened',
]);

function competitionText(
  { type, data }: CompetitionEvent,
  entrant: (id: string) => string,
  player: string,
): string {
  switch (type) {
    case 'CompetitionCreated':
      return `The ${data.format} was set up${data.copied ? ', as a copy of another' : ''}`;
    case 'CompetitionChanged':
      return 'Its name, season or rules were changed';
    case 'EntrantAdded':
      return `${entrant(data.entrantId)} entered`;
    case 'EntrantChanged':
      return `The name, roster or seed of ${entrant(data.entrantId)} was changed`;
    case 'EntrantRemoved':
      return 'An entrant was taken out';
    case 'EntrantWithdrawn':
      return `${entrant(data.entrantId)} withdrew, with results ${data.results === 'keep' ? 'kept' : 'struck'}`;
    case 'EntrantReinstated':
      return `${entrant(data.entrantId)} was reinstated`;
    case 'AverageSet':
      return `${player}'s entering average was ${data.average === null ? 'taken away' : `set to ${data.average}`}`;
    case 'HandicapSet':
      return `${player}'s handicap was set to ${data.handicap}`;
    case 'PointsAdjusted':
      return `The points of ${entrant(data.entrantId)} were adjusted by ${data.points}`;
    case 'FixturesDrawn':
      return 'The fixtures were drawn';
    case 'FixtureAdded':
      return 'A fixture was added';
    case 'CompetitionClosed':
      return data.winnerId
        ? `It was closed, and won by ${entrant(data.winnerId)}`
        : 'It was closed without a winner';
    case 'CompetitionReopened':
      return 'It was reopened';
  }
}

const AWARDS = {
  home: 'to the home side',
  away: 'to the away side',
  draw: 'as a draw',
  neither: 'to neither side',
};

function fixtureText({ type, data }: FixtureEvent): string {
  switch (type) {
    case 'FixtureScheduled':
      return data.scheduledFor
        ? `The fixture was scheduled for ${data.scheduledFor}`
        : 'The fixture was made';
    case 'FixtureMoved':
      return `The fixture was moved to ${data.scheduledFor}`;
    case 'CardRecorded':
      return data.replace ? "A card replaced the fixture's play" : 'A card was recorded';
    case 'PlayStarted':
      return 'A match or game of the fixture was started';
    case 'PlayAdded':
      return 'A match or game was tied in';
    case 'PlayAmended':
      return 'The fixture followed a change to the players or the date of a match or game';
    case 'PlayRemoved':
      return 'A match or game was taken out of the fixture';
    case 'FixtureAwarded':
      return `The fixture was awarded ${AWARDS[data.outcome]}`;
    case 'FixtureCancelled':
      return 'The fixture was cancelled';
    case 'FixtureReopened':
      return 'The fixture was reopened';
  }
}
