import { Injectable } from '@nestjs/common';
import { Query } from '@nestjs/cqrs';
import type { Author } from '@scorebook/access';
import { Database } from '@scorebook/database';
import { EventLog } from '@scorebook/event-store';
import { Field, type Kind, OptionalField, kinds } from '@scorebook/fields';
import { foldName, isId } from '@scorebook/players';
import { Settings } from '@scorebook/settings';
import { nameOrId } from '../commands/fields';
import { AGREEMENTS } from '../domain/agreement/agreement';
import { type Scored, readScored, unknownCompetition } from '../records/stored';

export const AN_ID = "The competition's id or name.";

export abstract class CompetitionQuery<Answer> extends Query<Answer> {
  reader?: Author;

  @Field(nameOrId, AN_ID)
  id!: string;
}

/** Some of a fixture's agreements. */
export const agreements: Kind = {
  ...kinds.words,
  ...kinds.satisfying(
    `some of ${AGREEMENTS.join(', ')}, with commas between`,
    { type: 'string', example: 'waiting,disputed' },
    (value) =>
      String(value)
        .split(',')
        .every((word) => (AGREEMENTS as readonly string[]).includes(word.trim())),
  ),
};

export const tableFormat = kinds.oneOf(['json', 'csv', 'xlsx']);
export type TableFormat = 'json' | 'csv' | 'xlsx';

export abstract class TableQuery<Answer> extends CompetitionQuery<Answer> {
  @OptionalField(kinds.bound, 'Counts only the fixtures dated up to this day.')
  to?: string;

  @OptionalField(tableFormat, 'JSON by default.')
  format?: TableFormat;
}

@Injectable()
export abstract class CompetitionReader {
  constructor(
    protected readonly log: EventLog,
    protected readonly database: Database,
    protected readonly settings: Settings,
  ) {}

  protected idOf(reference: string): Promise<string> {
    return competitionIdOf(this.database, reference);
  }

  protected async scored(reference: string): Promise<Scored> {
    return readScored(this.database.pool, await this.idOf(reference));
  }
}

export async function competitionIdOf({ prisma }: Database, reference: string): Promise<string> {
  const folded = foldName(reference);
  if (isId(reference)) return folded;
  const row = await prisma.competition.findFirst({ where: { folded }, select: { id: true } });
  if (!row) throw unknownCompetition(reference);
  return row.id;
}

const COLLATOR = new Intl.Collator('en');

export const byName = (one: { name: string }, other: { name: string }): number =>
  COLLATOR.compare(one.name, other.name);
