import type { ImportModel, RowOf } from '@scorebook/database';
import type { Projection } from '@scorebook/event-store';
import type { Import } from './domain/import';

export const importsProjection: Projection<Import, RowOf<ImportModel>> = {
  table: { name: 'projection.imports', key: ['id'], version: 1 },
  rows: ({ id, state }) => [
    {
      id,
      position: state.run[1],
      kind: state.kind,
      recorded_at: state.recordedAt,
      recorded_by: state.recordedBy,
      from_date: state.from,
      to_date: state.to,
      imported: state.imported,
      replaced: state.replaced,
      status: state.undoing ? 'undone' : 'recorded',
    },
  ],
};
