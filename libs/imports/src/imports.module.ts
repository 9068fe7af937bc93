import { Module, type Provider } from '@nestjs/common';
import { EventStoreModule } from '@scorebook/event-store';
import { SheetImporter } from './commands/sheet-importer';
import { importAggregate, keysOfImport } from './domain/import';
import { ImportsController } from './imports.controller';
import { importsProjection } from './projection';
import { describeImport } from './queries/describe';
import { ListImportsHandler } from './queries/list-imports';
import { UndoImportHandler } from './undo/undo-import';
import { type Undoable, Undoables } from './undo/undoable';

/** A module that imports files imports this one. */
@Module({
  imports: [
    EventStoreModule.forFeature({
      aggregates: [
        {
          aggregate: importAggregate,
          projections: [importsProjection],
          keysOf: keysOfImport,
          describe: describeImport,
        },
      ],
    }),
  ],
  controllers: [ImportsController],
  providers: [SheetImporter, Undoables, UndoImportHandler, ListImportsHandler],
  exports: [SheetImporter, Undoables],
})
export class ImportsModule {}

/** For that module's `providers`: how its streams take an import back. */
export const undoing = (...kinds: Undoable[]): Provider => ({
  provide: Symbol('undoables'),
  inject: [Undoables],
  useFactory: (undoables: Undoables) => kinds.map((kind) => undoables.set(kind.aggregate, kind)),
});
