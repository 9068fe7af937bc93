import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import type { Author } from '@scorebook/access';
import type { Records } from '@scorebook/event-store';
import { Field } from '@scorebook/fields';
import { playerReference } from '@scorebook/players';
import { waitingIn } from '../domain/agreement/submission';
import { needsResult } from '../domain/competition/closing';
import { sportOf } from '../domain/rules';
import { type ScoredFixture, hasResult } from '../domain/scoring/scored';
import { standingsOf } from '../domain/tables/standings';
import { CompetitionReader } from '../queries/competition-query';
import type { FixtureView } from '../queries/fixture.view';
import { playersOfCompetition } from '../queries/players';
import { viewsOfFixtures } from '../queries/show-fixture';
import { viewsOfStandings } from '../queries/standings';
import { getShownPlayer } from '../records/entrants';
import { type Scored, readScored } from '../records/stored';
import { entriesOf } from './member';
import type { EntryView, OverviewView } from './members.view';

const LISTED = { next: 5, overdue: 20, results: 5 };

/** It reads only the player's open competitions, so past seasons cost nothing. */
export class GetOverview extends Query<OverviewView> {
  reader?: Author;

  @Field(playerReference, 'A name or id.')
  player!: string;
}

interface Own {
  scored: Scored;
  fixture: ScoredFixture;
  isWaiting: boolean;
}

const startOf = ({ fixture }: Own) => `${fixture.date ?? '9999'} ${fixture.time ?? '24:00'}`;

const isShared = ({ position }: { position: number }, table: readonly { position: number }[]) =>
  table.filter((row) => row.position === position).length > 1;

@QueryHandler(GetOverview)
export class GetOverviewHandler extends CompetitionReader implements IQueryHandler<GetOverview> {
  async execute({ player: reference, reader }: GetOverview): Promise<OverviewView> {
    const records = this.log.records();
    const player = await getShownPlayer(records, reference, reader);
    const [entries, own] = [[] as EntryView[], new Map<string, Own>()];
    for (const { competitionId, entrantId, isCaptain } of await entriesOf(records, player)) {
      const scored = await readScored(records.sql, competitionId);
      entries.push(
        ...(await this.entryIn(records, scored, entrantId, player.id)).map((entry) => ({
          ...entry,
          captain: isCaptain,
        })),
      );
      scored.fixtures.forEach((fixture, index) => {
        const isWaiting = Boolean(waitingIn(scored.sheets[index]?.state ?? {}, fixture.entrantIds));
        if (fixture.entrantIds.includes(entrantId)) own.set(fixture.id, { scored, fixture, isWaiting });
      });
    }
    const all = [...own.values()].sort((one, other) => startOf(one).localeCompare(startOf(other)));
    const unplayed = all.filter(
      ({ scored, fixture, isWaiting }) => !isWaiting && needsResult(scored.competition)(fixture),
    );
    const today = this.settings.calendar.today();
    const isPast = ({ fixture }: Own) => (fixture.date ?? today) < today;
    const show = async (some: Own[]) => {
      const views: FixtureView[] = [];
      for (const { scored, fixture } of some)
        views.push(...(await viewsOfFixtures(records, scored, [fixture], reader)));
      return views;
    };
    return {
      player: player.name,
      playerId: player.id,
      entries,
      next: await show(unplayed.filter((each) => !isPast(each)).slice(0, LISTED.next)),
      cards: (await show(all.filter(({ isWaiting }) => isWaiting))).filter(({ submission }) => submission),
      overdue: await show(unplayed.filter(isPast).slice(-LISTED.overdue).reverse()),
      results: await show(
        all
          .filter(({ fixture }) => hasResult(fixture))
          .slice(-LISTED.results)
          .reverse(),
      ),
    };
  }

  private async entryIn(records: Records, scored: Scored, entrantId: string, playerId: string) {
    const { name, rules, format } = scored.competition;
    const sport = sportOf(rules);
    const rows = await this.database.prisma.standing.findMany({ where: { competition_id: scored.id } });
    const players = await playersOfCompetition(records, scored, this.settings.calendar);
    const figures = players.find((each) => each.playerId === playerId) ?? null;
    const parts = (rules.parts ?? []).flatMap((part) => {
      const table = standingsOf(scored.competition, scored.fixtures, { part });
      return table
        .filter((row) => row.entrantId === entrantId)
        .map(({ entrantId, adjustment, highestBreak, scratchPins, form, ...row }) => ({
          part: part.name,
          ...row,
          sharesPosition: isShared(row, table),
        }));
    });
    return (await viewsOfStandings(records, sport, rows))
      .filter((standing) => standing.entrantId === entrantId)
      .map((standing) => ({
        competitionId: scored.id,
        competition: name,
        sport,
        format,
        standing,
        sharesPosition: isShared(standing, rows),
        parts: parts.map((row) => ({ ...row, name: standing.name })),
        entrants: rows.length,
        figures,
      }));
  }
}
