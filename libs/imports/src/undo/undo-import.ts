import { CommandHandler } from '@nestjs/cqrs';
import { requireRole } from '@scorebook/access';
import { type AboutCommand, Command, Handler, type UnitOfWork, type Work } from '@scorebook/event-store';
import { Field, OptionalField, kinds } from '@scorebook/fields';
import { REMOVED_PLAYER } from '@scorebook/players';
import { Refusal } from '@scorebook/refusal';
import { importAggregate } from '../domain/import';
import { UndoImportView } from '../queries/imports.view';
import { takeBack } from './take-back';
import { Undoables } from './undoable';

const DAY_MS = 24 * 60 * 60_000;

export class UndoImport extends Command<UndoImport, UndoImportView> {
  static readonly about: AboutCommand = {
    summary: 'Take an import back, all or none',
    role: 'scorer',
    answer: UndoImportView,
    example: { importId: '7d3f2b90-4c1a-4e86-b5d2-0a9c8e6f1b34', reason: 'It was the wrong file' },
  };

  @Field(kinds.id, 'The import. It takes an admin key, or within a day the key that made it.')
  importId!: string;

  @Field(kinds.reason, 'Why.')
  reason!: string;

  @OptionalField(kinds.flag, 'Answers as it would, and writes nothing.')
  dryRun?: boolean;

  override async authorize(unit: UnitOfWork): Promise<void> {
    const { recordedBy, recordedAt } = (await unit.get(importAggregate, this.importId)).state;
    if (recordedBy !== this.author.name) requireRole(this.author, 'admin', "Undoing another key's import");
    if (Date.parse(unit.now) - Date.parse(recordedAt) >= DAY_MS)
      requireRole(this.author, 'admin', 'Undoing an import after a day');
  }
}

@CommandHandler(UndoImport)
export class UndoImportHandler extends Handler {
  constructor(private readonly undoables: Undoables) {
    super();
  }

  prepare({
    importId,
    reason,
  }: UndoImport): Work<Record<'voided' | 'restored' | 'removed', number>, UndoImportView> {
    // The names are destroyed, so only the first answer has them.
    let names: string[] = [];
    return {
      exclusive: true,
      decide: async (unit) => {
        const imported = await unit.get(importAggregate, importId);
        if (imported.state.undoing)
          throw Refusal.impossible('nothing-to-undo', 'This import has been undone already.');
        const { removedPlayers, ...counts } = await takeBack(unit, imported, reason, this.undoables);
        names = removedPlayers;
        return { ...counts, removed: names.length };
      },
      answer: ({ voided, restored, removed }) =>
        Promise.resolve({
          voided,
          restored,
          removedPlayers: Array.from({ length: removed }, (_, index) => names[index] ?? REMOVED_PLAYER),
        }),
    };
  }
}
