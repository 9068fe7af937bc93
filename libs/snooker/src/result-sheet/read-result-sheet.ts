import type { Calendar } from '@scorebook/settings';
import {
  type OpenSheet,
  readSheet,
  sheetFit,
  type SheetLayout,
  type SheetReading,
  type SheetSource,
} from '@scorebook/tables';
import { TrailingBreaks } from './breaks';
import { FramesText } from './frames-text';
import { RESULT_SHEET } from './headings';
import { groupedByMatch, matchOf, partOf, type ResultRow } from './matches';
import { Pairs, type PairsMean } from './pairs';
import { writtenRowOf } from './written-row';

export interface ResultSheetSource extends SheetSource {
  scores?: PairsMean;
}

/** Every match that was played, or a refusal that lists the bad rows. */
export function readResultSheet(
  source: ResultSheetSource,
  calendar: Calendar,
): Promise<SheetReading & { rows: ResultRow[] }> {
  return readSheet(source, RESULT_SHEET, calendar, async (sheet) => ({
    rows: await matchesIn(sheet, source.scores),
  }));
}

/** From 0 to 1, how much the file is meant as a result sheet, sound or not. */
export const resultSheetFit = (source: SheetSource): Promise<number> => sheetFit(source, RESULT_SHEET);

async function matchesIn(sheet: OpenSheet, scores?: PairsMean): Promise<ResultRow[]> {
  const texts = new Map<SheetLayout, FramesText>();
  const written = await sheet.read(sheet.rows, (row) => {
    const framesText = texts.get(row.layout) ?? new FramesText(row.layout);
    texts.set(row.layout, framesText);
    return writtenRowOf(row, framesText, sheet);
  });

  // Some things can only be told from the whole sheet.
  const [pairs, trailing] = [new Pairs(written, scores), new TrailingBreaks(written)];
  const parts = await sheet.read(written, (each) => {
    const score = pairs.scoreOf(each);
    if (score) return partOf(each.row, score, trailing, sheet);
    sheet.skip(each, 'fixture-skipped', 'has no frames, so it was skipped as a fixture still to be played');
    return undefined;
  });
  return sheet.read(groupedByMatch(parts), (match) => matchOf(match.parts, sheet));
}
