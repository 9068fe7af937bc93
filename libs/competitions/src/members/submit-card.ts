import { Accept, type UnitOfWork } from '@scorebook/event-store';
import { Field, OptionalField, kinds } from '@scorebook/fields';
import { playersNow } from '@scorebook/players';
import { type DoubtCode, Refusal, type Warning, isDoubt } from '@scorebook/refusal';
import { type Deciding, handlerOf } from '../commands/deciding';
import { FixtureCommand, aboutFixture, answerWithFixture } from '../commands/fixture/fixture-command';
import { foreseenIn } from '../domain/agreement/agreement';
import { type CaptainsCard, everyoneOnCard, haveSamePlay } from '../domain/agreement/card';
import { type Submission, type Submitted, dayOfAll } from '../domain/agreement/submission';
import { refuseIfClosed } from '../domain/competition/closing';
import { playThatCounts } from '../domain/facts';
import { checkOpen } from '../domain/fixture/decisions';
import { fixtureAggregate } from '../domain/fixture/fixture';
import { whoAmong } from '../domain/identity';
import { checkLimit } from '../domain/limits';
import type { Rules } from '../domain/rules';
import { scoringOf } from '../domain/sports';
import { sheetsOf, sheetsWithFrames } from '../records/results';
import { type GivenCard, cardOfIds, givenCard, statesFigures } from './given-card';
import { type Parties, captainAmong, partiesTo } from './parties';
import { confirm, recordCard } from './record-card';

export const MOST_TIMES = 50;

export class SubmitCard extends FixtureCommand<SubmitCard> {
  static readonly about = aboutFixture(
    'member',
    "As a captain, send in a fixture's card for the other side to confirm",
    {
      card: { matches: [{ players: ['Ann', 'Cy'], frames: '66(41)-30; 58-62; 71-12' }] },
    },
  );

  @Field(givenCard, 'The whole fixture, as in RecordSnookerCard or RecordBowlingCard.')
  card!: GivenCard;

  @OptionalField(kinds.reason, 'Why it corrects what is recorded, or differs from the card that waits.')
  reason?: string;

  @OptionalField(kinds.flag, 'Answers with the fixture as it would be, and records nothing.')
  dryRun?: boolean;

  @Accept()
  accept?: DoubtCode[];

  override async authorize(unit: UnitOfWork): Promise<void> {
    captainAmong(await partiesTo(unit, this.fixtureId, this.author), 'submit its card');
    if (statesFigures(this.card))
      throw Refusal.forbidden(
        'A captain cannot state an average or handicaps. Leave them out, or ask the secretary.',
      );
  }
}

export const SubmitCardHandler = handlerOf(
  SubmitCard,
  async (deciding, command) => {
    await submit(deciding, command);
    return { fixtureId: command.fixtureId };
  },
  answerWithFixture,
);

async function submit(deciding: Deciding, command: SubmitCard): Promise<void> {
  const { unit } = deciding;
  const { fixtureId, reason } = command;
  const parties = await partiesTo(unit, fixtureId, command.author);
  const { competition, fixture, between, waiting } = parties;
  const { playerId, side } = captainAmong(parties, 'submit its card');
  command.checkVersion(fixture);
  refuseIfClosed(competition);
  if (!fixture.state.undrawn) checkOpen(fixture.state, between);
  const card = await cardOfIds(deciding, parties, command.card);
  if (waiting && parties.isOtherSide && (await isSameCard(unit, parties, waiting, card)))
    return confirm(deciding, fixtureId, waiting, { agreement: 'agreed', playerId });

  const { submitterIds = [], teamScore } = fixture.state;
  checkLimit(
    submitterIds.filter((id) => id === playerId).length + 1,
    MOST_TIMES,
    'cards from one captain for a fixture',
  );
  const hasPlay = (await sheetsOf(unit, [fixture])).flatMap(playThatCounts).length > 0;
  if (hasPlay && reason === undefined) {
    const message = 'This fixture has play, so the card is a correction, and needs a reason.';
    throw Refusal.malformed({ field: 'reason', message });
  }
  const terms = { card, replace: hasPlay || (teamScore !== null && reason !== undefined), reason };
  const warnings: Warning[] = [];
  const plays = await unit.rehearse(async () => {
    await recordCard({ ...deciding, warnings }, command, terms);
    return (await sheetsWithFrames(unit, [await unit.get(fixtureAggregate, fixtureId)])).flatMap(foreseenIn);
  });
  checkWhole(competition.rules, plays.length);
  const accepted = warnings.filter(isDoubt).map(({ code }) => code);
  const data: Submitted = {
    submissionId: await unit.newId(),
    between,
    side,
    playerId,
    ...terms,
    plays,
    accepted,
  };
  unit.append(fixtureAggregate, await unit.get(fixtureAggregate, fixtureId), { type: 'CardSubmitted', data });

  const isFirst = !terms.replace && !waiting;
  if (isFirst && competition.rules.confirmation === 'none') await recordCard(deciding, command, terms);
  else deciding.warnings.push(...warnings);
}

function checkWhole(rules: Rules, given: number): void {
  const { plays, playsRule } = scoringOf(rules);
  if (given >= plays) return;
  const detail = `A captain's card is the whole fixture, which has ${plays} ${playsRule}; this one has ${given}.`;
  throw Refusal.impossible('card-incomplete', detail);
}

/** A day or a lane that only one of them gives must be what the other stands for. */
async function isSameCard(
  unit: UnitOfWork,
  { fixture }: Parties,
  waiting: Submission,
  card: CaptainsCard,
): Promise<boolean> {
  const { scheduledFor, lane } = fixture.state;
  const day = card.playedOn ?? (waiting.card.playedOn && scheduledFor);
  if (day !== undefined && day !== dayOfAll(waiting.plays)) return false;
  if ((card.lane ?? lane)?.toLowerCase() !== (waiting.card.lane ?? lane)?.toLowerCase()) return false;
  const players = await playersNow(unit, [card, waiting.card].flatMap(everyoneOnCard));
  return haveSamePlay(card, waiting.card, whoAmong(players));
}
