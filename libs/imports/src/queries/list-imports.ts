import { type IQueryHandler, QueryHandler } from '@nestjs/cqrs';
import { Database, dayOf } from '@scorebook/database';
import { PagedQuery, isCount, pageOf } from '@scorebook/event-store';
import type { ImportPageView, ImportView } from './imports.view';

const DEFAULT_LIMIT = 50;

export class ListImports extends PagedQuery<ImportPageView> {}

@QueryHandler(ListImports)
export class ListImportsHandler implements IQueryHandler<ListImports> {
  constructor(private readonly database: Database) {}

  async execute(query: ListImports): Promise<ImportPageView> {
    const limit = query.limit ?? DEFAULT_LIMIT;
    const [before] = query.after(isCount) ?? [];
    const rows = await this.database.prisma.import.findMany({
      where: before === undefined ? {} : { position: { lt: Number(before) } },
      orderBy: { position: 'desc' },
      take: limit + 1,
    });
    const { items, next } = pageOf(rows, limit, (row) => [Number(row.position)]);
    return {
      items: items.map((row) => ({
        id: row.id,
        kind: row.kind,
        recordedAt: row.recorded_at.toISOString(),
        recordedBy: row.recorded_by,
        from: row.from_date && dayOf(row.from_date),
        to: row.to_date && dayOf(row.to_date),
        imported: row.imported,
        replaced: row.replaced,
        status: row.status as ImportView['status'],
      })),
      next,
    };
  }
}
