import { type IQueryHandler, QueryHandler } from '@nestjs/cqrs';
import { Field, OptionalField, kinds } from '@scorebook/fields';
import { playerReference } from '@scorebook/players';
import { entrantReference, partName } from '../commands/fields';
import { hasResult, inDateOrder } from '../domain/scoring/scored';
import { getPart, inPart } from '../domain/scoring/table-rules';
import { SIDE_NAMES, otherSide, sum, verdictFor } from '../domain/sides';
import { adjustmentsIn } from '../domain/tables/standings';
import { workingOf } from '../domain/tables/working';
import { entrantNames, getEntrant, getShownPlayer } from '../records/entrants';
import { CompetitionQuery, CompetitionReader } from './competition-query';
import type { FixtureShareView, HandicapExplanationView, PointsExplanationView } from './explanations.view';
import { unknownFixture } from './show-fixture';

export class ExplainHandicap extends CompetitionQuery<HandicapExplanationView> {
  @Field(playerReference, 'The bowler, by name or id.')
  player!: string;

  @OptionalField(kinds.id, 'The fixture that it is for; their next by default.')
  fixture?: string;
}

@QueryHandler(ExplainHandicap)
export class ExplainHandicapHandler extends CompetitionReader implements IQueryHandler<ExplainHandicap> {
  async execute(query: ExplainHandicap): Promise<HandicapExplanationView> {
    const scored = await this.scored(query.id);
    const player = await getShownPlayer(this.log.records(), query.player, query.reader);
    const fixture = scored.fixtures.find(({ id }) => id === query.fixture);
    if (query.fixture && !fixture) throw unknownFixture(query.fixture);
    const working = workingOf(scored, scored.fixtures, player.id, fixture);
    const games = working.games.map(({ handicap, ...game }) => game);
    return { playerId: player.id, player: player.name, ...working, games };
  }
}

export class ExplainPoints extends CompetitionQuery<PointsExplanationView> {
  @Field(entrantReference, 'The entrant, by name or id.')
  entrant!: string;

  @OptionalField(partName, 'Counts only this part of the season.')
  part?: string;
}

@QueryHandler(ExplainPoints)
export class ExplainPointsHandler extends CompetitionReader implements IQueryHandler<ExplainPoints> {
  async execute(query: ExplainPoints): Promise<PointsExplanationView> {
    const records = this.log.records();
    const { competition, fixtures } = await this.scored(query.id);
    const { entrantId } = await getEntrant(records, competition, query.entrant, query);
    const entrantName = await entrantNames(records, competition.entrants);
    const part = getPart(competition.rules, query.part);
    const own = inPart(competition.rules, fixtures, part).filter(
      (fixture) => hasResult(fixture) && fixture.entrantIds.includes(entrantId),
    );
    const shares = inDateOrder(own).map((fixture): FixtureShareView => {
      const { id, round, date, status, entrantIds, outcome, score, points, earned } = fixture;
      const side = entrantIds[0] === entrantId ? 0 : 1;
      const opponentId = entrantIds[otherSide(side)];
      return {
        fixtureId: id,
        round,
        date,
        side: SIDE_NAMES[side],
        opponent: opponentId === null ? null : { id: opponentId, name: entrantName(opponentId) },
        result: verdictFor(side, outcome ?? 'neither'),
        for: score[side],
        against: score[otherSide(side)],
        points: points[side],
        earned,
        awarded: status === 'awarded',
        counts: !fixture.struck,
      };
    });
    const adjustments = adjustmentsIn(competition, part)
      .filter((each) => each.entrantId === entrantId)
      .map(({ points }) => points);
    const points = sum([...shares.map((share) => (share.counts ? share.points : 0)), ...adjustments]);
    return { entrantId, name: entrantName(entrantId), points, fixtures: shares, adjustments };
  }
}
