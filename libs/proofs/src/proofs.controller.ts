import { Controller, Get, Header, applyDecorators } from '@nestjs/common';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { PublicRead } from '@scorebook/access';
import { Database } from '@scorebook/database';
import { readCheckpoint } from '@scorebook/event-store';
import { ApiInput, Field, Input, type InputClass, kinds } from '@scorebook/fields';
import { Refusal } from '@scorebook/refusal';
import { sha256 } from './cryptography';
import { consistencySpans, includes, inclusionSpans, writeHashes, writeProof, writeVerifier } from './domain';
import type { Signed } from './last-signed';
import { Signer } from './signer';
import { keyOf, verifierFor } from './signing-key';
import { inconsistent, readNodes } from './stored-tree';

class GetVerifierKey {}

class GetSignedCheckpoint {}

class GetProof {
  @Field(kinds.wholeNumber(1), "The event's position, as a receipt gives it.")
  position!: number;
}

class GetConsistencyProof {
  @Field(kinds.wholeNumber(0), 'The size of the earlier checkpoint.')
  from!: number;

  @Field(kinds.wholeNumber(0), 'The size of the later one.')
  to!: number;
}

/** An answer from a cache would look like a log that went back. */
const AsText = (type: InputClass, summary: string) =>
  applyDecorators(
    Header('cache-control', 'no-store'),
    ApiOperation({ operationId: type.name, summary }),
    ApiInput(type),
    ApiOkResponse({ content: { 'text/plain': { schema: { type: 'string' } } }, description: `${summary}.` }),
  );

@Controller('v1/audit')
@PublicRead()
@ApiTags('Audit')
export class ProofsController {
  constructor(
    private readonly signer: Signer,
    private readonly database: Database,
  ) {}

  @Get('key')
  @AsText(GetVerifierKey, 'The key that checks signed checkpoints')
  async key(): Promise<string> {
    return `${writeVerifier(verifierFor(await keyOf(this.database.pool)))}\n`;
  }

  @Get('signed-checkpoint')
  @AsText(GetSignedCheckpoint, 'A signed checkpoint of the whole log')
  async checkpoint(): Promise<string> {
    return (await this.signer.current()).note;
  }

  @Get('proof')
  @AsText(GetProof, 'A tlog-proof that an event is in the log')
  async proof(@Input(GetProof) { position }: GetProof): Promise<string> {
    const { pool } = this.database;
    const signed = holding(position, await this.signer.current());
    const [event, path] = await Promise.all([
      readCheckpoint(pool, position),
      readNodes(pool, inclusionSpans(position - 1, signed.size)),
    ]);
    if (!event || !includes(signed, position - 1, event.hash, path, sha256)) throw inconsistent();
    return writeProof(event, path, signed.note);
  }

  @Get('consistency')
  @AsText(GetConsistencyProof, 'A proof that the log only grew between two sizes')
  async consistency(@Input(GetConsistencyProof) { from, to }: GetConsistencyProof): Promise<string> {
    if (from > to) throw Refusal.malformed({ field: 'from', message: `from (${from}) is above to (${to}).` });
    holding(to, await this.signer.covering(to));
    return writeHashes(await readNodes(this.database.pool, consistencySpans(from, to)));
  }
}

function holding(position: number, signed: Signed): Signed {
  if (position <= signed.size) return signed;
  throw Refusal.notFound(`There is no event ${position}; the log ends at ${signed.size}.`);
}
