import { Query } from '@nestjs/cqrs';
import { OptionalField, kinds } from '@scorebook/fields';
import { LIMITS, Refusal } from '@scorebook/refusal';

export interface Page<Item> {
  items: Item[];
  next: string | null;
}

/** A cursor is the sort key of the last item shown, so a page costs the same however deep it lies. */
export abstract class PagedQuery<Answer> extends Query<Answer> {
  @OptionalField(kinds.wholeNumber(1, LIMITS.itemsInPage), 'The most items to give.')
  limit?: number;

  @OptionalField(kinds.line(10_000), 'The `next` of the page before.')
  cursor?: string;

  /** The cursor's parts, if there is one. Each must pass its check. */
  after(...checks: ((part: string) => boolean)[]): string[] | undefined {
    if (this.cursor === undefined) return undefined;
    const parts = Buffer.from(this.cursor, 'base64url').toString().split('\n');
    if (parts.length === checks.length && checks.every((check, index) => check(parts[index] ?? '')))
      return parts;
    throw Refusal.malformed({
      field: 'cursor',
      message: 'cursor must be the next of an earlier page of this list.',
    });
  }
}

export const isCount = (part: string): boolean => /^\d{1,15}$/.test(part);

/** `rows` were read with `limit + 1`, to learn whether more follow. */
export function pageOf<Row>(
  rows: Row[],
  limit: number,
  sortKey: (row: Row) => (string | number)[],
): Page<Row> {
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return {
    items: rows.slice(0, limit),
    next: last ? Buffer.from(sortKey(last).join('\n')).toString('base64url') : null,
  };
}
