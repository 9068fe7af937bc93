import { Controller, Post, Req } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Roles } from '@scorebook/access';
import { type Checkpoint, EventLog, type Progress, Upkeep } from '@scorebook/event-store';
import { ApiAction, BodyInput, Field, OptionalField, kinds } from '@scorebook/fields';
import { ifRefusal } from '@scorebook/refusal';
import type { FastifyRequest } from 'fastify';
import { VerificationView } from './backup.view';
import { whileAwaited } from './while-awaited';

const sha256 = {
  ...kinds.textThat('64 hexadecimal digits', {}, (text) => /^[0-9a-f]{64}$/i.test(text)),
  tidy: (hash: string) => hash.toLowerCase(),
};

class KeptCheckpoint {
  @Field(kinds.wholeNumber(0), 'A position in the log.')
  position!: number;

  @Field(sha256, 'The hash of the event there.')
  hash!: string;
}

class Verify {
  @OptionalField(
    kinds.objectOf(KeptCheckpoint),
    'One that was kept elsewhere, which the log must still hold.',
  )
  checkpoint?: KeptCheckpoint;
}

@Controller('v1/audit/verify')
@Roles('admin')
@ApiTags('Audit')
export class VerifyController {
  private inHand: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly upkeep: Upkeep,
    private readonly log: EventLog,
  ) {}

  /** Each waits for the one before it. */
  @Post()
  @ApiAction(Verify, VerificationView, 'Check the chain, the names, and every table against a replay')
  verify(
    @BodyInput(Verify) { checkpoint }: Verify,
    @Req() request: FastifyRequest,
  ): Promise<VerificationView> {
    const verification = this.inHand.then(() => this.check(whileAwaited(request), checkpoint));
    this.inHand = verification.catch(() => undefined);
    return verification;
  }

  private async check(progress: Progress, kept?: Checkpoint): Promise<VerificationView> {
    try {
      const checkpoint = await this.upkeep.verify(progress, kept);
      return { ok: true, events: checkpoint.position, checkpoint, fault: null };
    } catch (error) {
      if (ifRefusal(error).code !== 'not-verified') throw error;
      const checkpoint = await this.log.head();
      return { ok: false, events: checkpoint.position, checkpoint, fault: ifRefusal(error).message };
    }
  }
}
