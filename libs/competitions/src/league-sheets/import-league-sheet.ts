import { CommandHandler } from '@nestjs/cqrs';
import { type AboutCommand, EventLog, Handler, type Records, type Work } from '@scorebook/event-store';
import { Field, OptionalField, kinds } from '@scorebook/fields';
import { type ImportOutcome, ImportSheetCommand, SheetImporter, textsByHeading } from '@scorebook/imports';
import { playersNow } from '@scorebook/players';
import { LIMITS, type Warning, warningAt } from '@scorebook/refusal';
import { Settings } from '@scorebook/settings';
import { competitionId } from '../commands/fields';
import { competitionAggregate } from '../domain/competition/competition';
import { rosterOf } from '../domain/competition/entrants';
import { rosterIds } from '../domain/identity';
import { inDateOrder } from '../domain/scoring/scored';
import { standingsOf } from '../domain/tables/standings';
import { entrantNames } from '../records/entrants';
import { scoredAfterCommand } from '../records/replayed';
import { type LeaguePreviewView, LeagueSheetView } from './league-sheet.view';
import { SHAPES, type Shape, type Team } from './reading/league-sheet';
import { readLeagueSheet } from './reading/read-league-sheet';
import { planLeague } from './recording/plan-league';
import { type LeagueNote, Recording } from './recording/recording';
import { LEAGUE } from './undo';

export class ImportLeagueSheet extends ImportSheetCommand<ImportLeagueSheet> {
  static readonly about: AboutCommand = {
    summary: 'Fill a competition from its rosters, fixtures or cards, however often',
    role: 'admin',
    answer: LeagueSheetView,
    file: { noun: 'A league sheet', bytes: LIMITS.resultSheetBytes },
    example: {
      competitionId,
      fileName: 'fixtures.csv',
      content: 'Date,Home,Away\n2025-10-14,Crown,Anchor\n',
    },
  };

  @Field(kinds.id, 'The league or knockout.')
  competitionId!: string;

  @OptionalField(kinds.oneOf(SHAPES), 'What a row is, instead of what the headings tell.')
  shape?: Shape;

  @OptionalField(
    textsByHeading('cells', '{ "Division": "1" }'),
    'Reads only the rows with these cells. In a form, it is JSON text.',
  )
  where?: Record<string, string>;

  @OptionalField(
    kinds.oneOf(['frames', 'points']),
    "As in a result sheet, for a snooker card's only pair of numbers.",
  )
  scores?: 'frames' | 'points';
}

type Outcome = ImportOutcome & { entrants: number };

@CommandHandler(ImportLeagueSheet)
export class ImportLeagueSheetHandler extends Handler {
  constructor(
    private readonly settings: Settings,
    private readonly log: EventLog,
    private readonly importer: SheetImporter,
  ) {
    super();
  }

  async prepare(command: ImportLeagueSheet): Promise<Work<Outcome, LeagueSheetView>> {
    const [{ competitionId: id, isDryRun }, { calendar }] = [command, this.settings];
    const competitionIn = async (records: Records) => (await records.get(competitionAggregate, id)).state;
    const sheet = await readLeagueSheet(command, await competitionIn(this.log.records()), calendar);
    const { whole, warnings } = sheet;
    const first = whole.fixtures[0] ?? whole.cards[0] ?? whole.outings[0];
    const work = await this.importer.prepare(command, sheet, {
      kind: LEAGUE,
      rows: [{ playedOn: `${first?.date ?? ''} in ${id}` }],
      warnings,
      plan: (records, terms) =>
        planLeague(
          records,
          whole,
          terms,
          (plan, writing) => new Recording(id, plan, terms, writing, calendar, isDryRun),
        ),
      tell: (note, records) => tell(note, records, id, whole.teams),
    });
    const tabs = sheet.tabs.map(({ shape, preview, ...tab }) => ({
      ...tab,
      shape: shape.shape,
      ...(isDryRun && { preview }),
    }));
    return {
      ...work,
      async decide(unit) {
        const before = (await competitionIn(unit)).entrants.length;
        return {
          ...(await work.decide(unit)),
          entrants: (await competitionIn(unit)).entrants.length - before,
        };
      },
      answer: async (outcome, records) => ({
        ...(await work.answer(outcome, records)),
        ...{ entrants: outcome.entrants, shape: tabs.map(({ shape }) => shape), tabs },
        ...(isDryRun && { league: await previewOf(records, id, outcome.entrants) }),
      }),
    };
  }
}

async function tell(
  { row, playId, ...note }: LeagueNote,
  records: Records,
  id: string,
  teams: Team[],
): Promise<Warning> {
  const team = teams[row ?? -1];
  if (!team) return { message: '', ...note };
  const known = (await entrantNames(records, (await records.get(competitionAggregate, id)).state.entrants))(
    playId ?? '',
  );
  const cause = `${team.name} would be a new team, and is very like ${known}. If they are one team, spell it that way.`;
  return { ...warningAt(team, note.code, cause), before: known, after: team.name };
}

async function previewOf(records: Records, id: string, entered: number): Promise<LeaguePreviewView> {
  const { competition, fixtures } = await scoredAfterCommand(records, id);
  const { entrants } = competition;
  const [nameOf, players] = [
    await entrantNames(records, entrants),
    await playersNow(records, rosterIds(entrants)),
  ];
  return {
    teams: entrants.map((entrant, index) => ({
      name: nameOf(entrant.entrantId),
      isNew: index >= entrants.length - entered,
      players: rosterOf(entrant, players).map(({ name }) => name),
    })),
    fixtures: inDateOrder(fixtures).map(
      ({ round, date, status, score, points, entrantIds: [home, away] }) => ({
        ...{ round, date, home: home && nameOf(home), away: away && nameOf(away), status, score, points },
      }),
    ),
    table: standingsOf(competition, fixtures).map(
      ({ entrantId, adjustment, highestBreak, scratchPins, ...row }) => ({ name: nameOf(entrantId), ...row }),
    ),
  };
}
