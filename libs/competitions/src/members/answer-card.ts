import { actsAs } from '@scorebook/access';
import { Accept, type UnitOfWork } from '@scorebook/event-store';
import { Field, kinds } from '@scorebook/fields';
import { type DoubtCode, Refusal } from '@scorebook/refusal';
import { handlerOf } from '../commands/deciding';
import {
  FixtureCommand,
  aboutFixture,
  answerWithFixture,
  fixtureHandler,
} from '../commands/fixture/fixture-command';
import type { Submission } from '../domain/agreement/submission';
import { checkLimit } from '../domain/limits';
import { type Parties, captainAmong, partiesTo } from './parties';
import { confirm } from './record-card';
import { MOST_TIMES } from './submit-card';

const submissionId = '9c2e5f71-4b08-4d3a-a6e9-15f7c0b8d342';

abstract class AnswerCommand<Self> extends FixtureCommand<Self> {
  @Field(kinds.id, "The `id` of the fixture's `submission`, as you saw it.")
  submissionId!: string;

  override async authorize(unit: UnitOfWork): Promise<void> {
    if (actsAs(this.author, 'admin')) return;
    const parties = await partiesTo(unit, this.fixtureId, this.author);
    captainAmong(parties, 'answer its card');
    this.cardAmong(parties);
    if (!parties.isOtherSide)
      throw Refusal.forbidden(
        'Your side sent this card, so it waits for the other side or an admin. To change it, submit another.',
      );
  }

  /** Nobody signs what they have not seen. */
  cardAmong({ waiting }: Parties): Submission {
    if (waiting?.submissionId === this.submissionId) return waiting;
    const now = waiting ? 'another has taken its place' : 'no card is waiting now';
    throw new Refusal(
      409,
      'submission-changed',
      `That card is no longer waiting: ${now}. Look at the fixture again.`,
    );
  }
}

export class ConfirmCard extends AnswerCommand<ConfirmCard> {
  static readonly about = aboutFixture('member', "Confirm the other side's card, which records it", {
    submissionId,
  });

  @Accept()
  accept?: DoubtCode[];
}

export const ConfirmCardHandler = handlerOf(
  ConfirmCard,
  async (deciding, command) => {
    const { fixtureId, author } = command;
    const parties = await partiesTo(deciding.unit, fixtureId, author);
    const submission = command.cardAmong(parties);
    command.checkVersion(parties.fixture);
    const playerId = parties.captain?.playerId;
    await confirm(deciding, fixtureId, submission, { agreement: playerId ? 'agreed' : 'settled', playerId });
    return { fixtureId };
  },
  answerWithFixture,
);

export class DisputeCard extends AnswerCommand<DisputeCard> {
  static readonly about = aboutFixture('member', "Say what is wrong with the other side's card", {
    submissionId,
    reason: 'The second frame was 62-58',
  });

  @Field(kinds.reason, 'What is wrong.')
  reason!: string;
}

export const DisputeCardHandler = fixtureHandler<DisputeCard>(DisputeCard, async (command, { unit }) => {
  const { fixtureId, submissionId, reason, author } = command;
  const parties = await partiesTo(unit, fixtureId, author);
  checkLimit((command.cardAmong(parties).dispute?.times ?? 0) + 1, MOST_TIMES, 'disputes of one card');
  return { type: 'CardDisputed', data: { submissionId, playerId: parties.captain?.playerId, reason } };
});
