import type { Describe } from '@scorebook/event-store';
import type { Import, ImportEvent } from '../domain/import';

export const describeImport: Describe<Import, ImportEvent> = ({ type, data }, { state: { from, to } }) =>
  Promise.resolve({
    subject: from === null ? 'An import' : `The import of ${from}${to === from ? '' : ` to ${String(to)}`}`,
    text:
      type === 'ImportRecorded'
        ? `A file was imported: ${data.imported} new, ${data.replaced} replaced`
        : `The import was undone: ${data.voided} voided, ${data.restored} restored`,
  });
