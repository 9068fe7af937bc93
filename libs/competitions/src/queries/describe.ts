import type { Describe } from '@scorebook/event-store';
import { playersNow } from '@scorebook/players';
import { everyoneOf } from '../domain/competition/captains';
import {
  type CompetitionEvent,
  type CompetitionState,
  competitionAggregate,
} from '../domain/competition/competition';
import { type Fixture, type FixtureEvent, fixtureAggregate, titleOf } from '../domain/fixture/fixture';
import type { PlayersNow } from '../domain/identity';
import { entrantNames } from '../records/entrants';
import { changesToEntry, changesToTerms } from './changes-in-words';
import { AWARDS, changeTo } from './result-in-words';

export const describeCompetition: Describe<CompetitionState, CompetitionEvent> = async (
  event,
  { state },
  records,
  earlier,
) => {
  const before = earlier?.state ?? state;
  const entrant = await entrantNames(
    records,
    event.type === 'EntrantRemoved' ? before.entrants : state.entrants,
  );
  const rosters = event.type === 'EntrantChanged' ? everyoneOf([...before.entrants, event.data]) : [];
  const players = await playersNow(records, 'playerId' in event.data ? [event.data.playerId] : rosters);
  const text = competitionText(event, { before, after: state, entrant, players });
  return { subject: state.name, text };
};

export const describeFixture: Describe<Fixture, FixtureEvent> = async (event, fixture, records, earlier) => {
  const { state } = fixture;
  const { state: competition } = await records.get(competitionAggregate, state.competitionId);
  const title = titleOf(
    { ...state, entrantIds: state.between },
    await entrantNames(records, competition.entrants),
  );
  const { corrects } = fixtureAggregate.events[event.type];
  const mends = corrects === true || (corrects && (event.data as { reason?: string }).reason !== undefined);
  return {
    subject: `${title}, ${competition.name}`,
    text: fixtureText(event, earlier?.state),
    ...(mends && (await changeTo(records, fixture))),
  };
};

interface Setting {
  before: CompetitionState;
  after: CompetitionState;
  entrant: (id: string) => string;
  players: PlayersNow;
}

function competitionText(
  { type, data }: CompetitionEvent,
  { before, after, entrant, players }: Setting,
): string {
  switch (type) {
    case 'CompetitionCreated':
      return `The ${data.format} was set up${data.copied ? ', as a copy of another' : ''}`;
    case 'CompetitionChanged':
      return `It was changed: ${changesToTerms(before, after) || 'nothing differs'}`;
    case 'EntrantAdded':
      return `${entrant(data.entrantId)} entered`;
    case 'EntrantChanged': {
      const was = before.entrants.find(({ entrantId }) => entrantId === data.entrantId) ?? data;
      return `${entrant(data.entrantId)} was changed: ${changesToEntry(was, data, players) || 'nothing differs'}`;
    }
    case 'EntrantRemoved':
      return `${entrant(data.entrantId)} was taken out`;
    case 'EntrantWithdrawn':
      return `${entrant(data.entrantId)} withdrew, with results ${data.results === 'keep' ? 'kept' : 'struck'}`;
    case 'EntrantReinstated':
      return `${entrant(data.entrantId)} was reinstated`;
    case 'AverageSet': {
      const was = before.averages.findLast(({ playerId }) => playerId === data.playerId)?.average;
      return `${players(data.playerId).name}'s entering average was set from ${was ?? 'none'} to ${data.average ?? 'none'}`;
    }
    case 'GamesCarried':
      return `${players(data.playerId).name} brought ${data.pins} pins in ${data.games} games`;
    case 'HandicapSet': {
      const was = before.handicaps.findLast(({ playerId }) => playerId === data.playerId)?.handicap;
      return `${players(data.playerId).name}'s handicap was set from ${was ?? 0} to ${data.handicap}${data.from ? `, as of ${data.from}` : ''}`;
    }
    case 'PointsAdjusted':
      return `The points of ${entrant(data.entrantId)} were adjusted by ${data.points}${data.part ? `, in ${data.part}` : ''}`;
    case 'FixturesDrawn':
      return 'The fixtures were drawn';
    case 'PositionRoundDrawn':
      return `Round ${data.round} was drawn by position`;
    case 'DrawUndone':
      return `The draw${data.round ? ` of round ${data.round}` : ''} was taken back`;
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

function fixtureText({ type, data }: FixtureEvent, before?: Fixture): string {
  switch (type) {
    case 'FixtureScheduled':
      return data.scheduledFor
        ? `The fixture was scheduled for ${data.scheduledFor}`
        : 'The fixture was made';
    case 'FixtureMoved':
      return `The fixture was moved from ${before?.scheduledFor ?? 'no date'} to ${data.scheduledFor ?? 'no date'}`;
    case 'FixturePostponed':
      return `The fixture was postponed from ${before?.scheduledFor ?? 'no date'}`;
    case 'FixturePlaced':
      return `The fixture is now at ${data.venue ?? "the home side's venue"}, at ${data.time ?? "the home side's time"}${data.lane ? `, on lane ${data.lane}` : ''}`;
    case 'FixtureUndrawn':
      return "The fixture's draw was taken back";
    case 'TeamScoreRecorded':
      return `A team score of ${data.score.join('-')} was recorded${before?.teamScore ? `, in place of ${before.teamScore.score.join('-')}` : ''}`;
    case 'TeamScoreSuperseded':
      return 'The card took the place of the team score';
    case 'CardRecorded':
      return data.replace ? "A card replaced the fixture's play" : 'A card was recorded';
    case 'CardSubmitted':
      return `The ${data.side} side submitted ${data.replace ? 'a correction' : 'a card'}`;
    case 'CardDisputed':
      return `The ${before?.submission?.side ?? 'other'} side's card was disputed`;
    case 'CardSetAside':
      return `The ${before?.submission?.side ?? 'other'} side's card was set aside`;
    case 'CardConfirmed':
      return `The card was confirmed by ${data.agreement === 'agreed' ? 'the other side' : 'an admin'}`;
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
    case 'FixtureRescored':
      return `The result changed, as ${data.cause === 'merge' ? 'players were merged or parted' : 'the competition was reopened'}`;
    case 'FixtureReopened':
      return 'The fixture was reopened';
  }
}
