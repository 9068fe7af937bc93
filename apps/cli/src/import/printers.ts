import type { GameView } from '@scorebook/bowling';
import { type Warning, nameOfPlace } from '@scorebook/refusal';
import { type ColumnRole, type Layout, csvLines, letterOf, sheetOf, writeCsv } from '@scorebook/tables';
import { type Format, JsonList } from '../output/formats';
import { counted, print } from '../output/print';
import { terminalTable } from '../output/terminal-table';
import type { Outcome } from './import-files';
import { fateOf, inWords } from './tally';

/** With more files than this, each gets a line instead of its scorecards. */
const MOST_SCORECARDS = 10;

interface Printer {
  add(outcomes: Outcome[]): Promise<void>;
  end(): Promise<void>;
}

export function printerFor(format: Format, files: number, isDryRun = false): Printer {
  if (format === 'json') return new JsonList();
  let isFirst = true;
  const textOf = (outcomes: Outcome[]) => {
    if (format === 'csv') {
      const sheet = sheetOf('Files', csvLayout(isDryRun), outcomes);
      return isFirst ? writeCsv(sheet) : csvLines(sheet.rows);
    }
    if (files > MOST_SCORECARDS) return outcomes.map((outcome) => inBrief(outcome, isDryRun)).join('');
    return (isFirst ? '' : '\n') + outcomes.map((outcome) => inFull(outcome, isDryRun)).join('\n');
  };
  return {
    async add(outcomes) {
      await print(textOf(outcomes));
      isFirst = false;
    },
    end: () => Promise.resolve(),
  };
}

/** Programs read `outcome`, so a dry run has the same values there. */
const csvLayout = (isDryRun: boolean): Layout<Outcome> => [
  ['file', 'File', (outcome) => outcome.file],
  ['outcome', 'Outcome', fateOf],
  ['result', 'Result', (outcome) => ('game' in outcome ? outcome.result : headline(outcome, isDryRun))],
  ['notes', 'Notes', (outcome) => notesOn(outcome).join(' ')],
];

function inBrief(outcome: Outcome, isDryRun: boolean): string {
  const notes = notesOn(outcome).map((note) => `  ${note}\n`);
  return (
    `${outcome.file}: ${inWords(fateOf(outcome), isDryRun)}. ${headline(outcome, isDryRun)}`.trimEnd() +
    `\n${notes.join('')}`
  );
}

function inFull(outcome: Outcome, isDryRun: boolean): string {
  if (!('game' in outcome)) return inBrief(outcome, isDryRun);
  const { game, file } = outcome;
  const which = `${game.number === null ? 'A game' : `Game ${game.number}`} of ${game.playedOn}`;
  const title = `${file}: ${inWords(fateOf(outcome), isDryRun)}. ${which}${game.lane ? ` on lane ${game.lane}` : ''}, id ${game.id}`;
  return [title, '', scorecards(game), headline(outcome, isDryRun), ...notesOn(outcome), ''].join('\n');
}

function headline(outcome: Outcome, isDryRun: boolean): string {
  if ('error' in outcome) return '';
  if ('game' in outcome) {
    const { result, game } = outcome;
    return game.winners.length === 1 ? `Winner: ${result ?? ''}` : (result ?? 'Void');
  }
  const { imported, unchanged, replaced, kind } = outcome;
  const fresh =
    'entrants' in outcome
      ? `${counted(outcome.entrants, 'new entrant')}, ${counted(imported, 'new fixture')}`
      : kind === 'scores'
        ? counted(imported, 'new game')
        : counted(imported, 'new match', 'new matches');
  return `${fresh}, ${unchanged} unchanged, ${replaced} ${inWords('replaced', isDryRun)}`;
}

function notesOn(outcome: Outcome): string[] {
  if ('error' in outcome) {
    const { errors = [], moreErrors, columns, detail, code, doubts } = outcome.error;
    if (doubts) return inDoubt(doubts);
    const lines = errors.map((error) => error.message);
    const leads = lines.length === 0 || code === 'already-exists';
    return [
      ...(leads ? [detail, ...lines.filter((line) => !detail.includes(line))] : lines),
      ...(moreErrors ? [`And ${counted(moreErrors, 'more line')}.`] : []),
      ...(code === 'invalid-file' ? rolesOf(columns) : []),
    ];
  }
  const { newPlayers, warnings, changes = [] } = outcome;
  return [
    ...('tabs' in outcome
      ? outcome.tabs.flatMap(({ name, shape, columns, preview }) =>
          preview ? [`${name ?? 'Shape'}: ${shape}`, ...rolesOf(columns)] : [],
        )
      : 'preview' in outcome
        ? rolesOf(outcome.columns)
        : []),
    ...(newPlayers.length > 0 ? [`New players: ${newPlayers.join(', ')}`] : []),
    ...changes.map(
      (change) =>
        `${nameOfPlace(change)} would change ${change.before ?? 'nobody'} to ${change.after ?? 'nobody'}.`,
    ),
    ...warnings.map((warning) => `Warning: ${warning.message}`),
  ];
}

function inDoubt(doubts: Warning[]): string[] {
  const flags = [...new Set(doubts.map(({ code }) => `--accept ${code}`))];
  return [
    ...doubts.map(({ code, message }) => `In doubt (${code}): ${message}`),
    `Nothing was recorded. Settle each doubt or, if the file is right as it is, add ${flags.join(' ')}`,
  ];
}

/** In the form that `--column` takes. */
function rolesOf(columns: ColumnRole[] = []): string[] {
  const roles = columns.map(
    ({ heading, role }, column) => `${heading.replace(/\s+/g, ' ') || letterOf(column)}=${role}`,
  );
  return roles.length > 0 ? [`Columns: ${roles.join(', ')}`] : [];
}

function scorecards({ players }: GameView): string {
  const labels = ['Player', ...Array.from({ length: 10 }, (_, frame) => String(frame + 1)), 'Score', 'Place'];
  return terminalTable({
    columns: labels.map((label) => ({ field: label, label })),
    rows: players.flatMap(({ name, frames, total, position, withdrawn }) => [
      [
        name,
        ...frames.map(({ rolls }) => rolls.map((roll) => roll.mark).join(' ')),
        withdrawn ? 'left' : total,
        position,
      ],
      [null, ...frames.map((frame) => frame.runningTotal)],
    ]),
  });
}
