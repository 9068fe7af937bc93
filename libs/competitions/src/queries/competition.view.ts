import type { Type } from '@nestjs/common';
import { ApiProperty } from '@nestjs/swagger';
import { ReceiptView } from '@scorebook/event-store';
import { type InputClass, fieldsOf } from '@scorebook/fields';
import { HandicapRule, PointsRule, RulesInput } from '../commands/given-rules';
import type { FixtureView, IdAndNameView } from './fixture.view';

/** Gives a view the fields of a form, so that a rule is declared once. */
const Shows =
  (form: InputClass, nested: Record<string, Type> = {}, always: string[] = []) =>
  (view: Type) => {
    for (const [name, { kind, description, required }] of fieldsOf(form)) {
      const shape = nested[name] ? { type: nested[name], nullable: kind.schema.nullable } : kind.schema;
      const options = { ...shape, description, required: required || always.includes(name) };
      ApiProperty(options)(view.prototype as object, name);
    }
  };

@Shows(PointsRule)
export class PointsRuleView {}

@Shows(HandicapRule)
export class HandicapRuleView {}

/** Every rule of the competition's sport, and none of the other's. */
@Shows(RulesInput, { points: PointsRuleView, handicap: HandicapRuleView }, ['points', 'tieBreaks'])
export class RulesView {}

export class OriginView {
  competitionId!: string;
  /** Its id there. */
  entrantId!: string;
  /** Null if it was entered by name. */
  position!: number | null;
  part!: string | null;
  /** False once a correction has given that position to someone else. */
  holds!: boolean;
}

export class PartView {
  name!: string;
  /** Once it is closed, whoever is first alone in this part. */
  winner!: string | null;
  winnerId!: string | null;
}

export class EntrantView {
  id!: string;
  /** Its own, or else its players' names. */
  name!: string;
  /** Whether the name is its own. */
  named!: boolean;
  players!: IdAndNameView[];
  /** With none, everyone in `players` acts as one. */
  captains!: IdAndNameView[];
  seed!: number | null;
  venue!: string | null;
  homeDay!: string | null;
  time!: string | null;
  /** If it came from another competition. */
  from!: OriginView | null;
  withdrawn!: boolean;
  /** It has withdrawn, and its results are in nobody's row. */
  struck!: boolean;
}

export class CompetitionView {
  id!: string;
  version!: number;
  name!: string;
  sport!: 'snooker' | 'bowling';
  format!: 'league' | 'knockout';
  season!: string | null;
  seasonId!: string | null;
  status!: 'open' | 'closed';
  rules!: RulesView;
  entrants!: EntrantView[];
  parts!: PartView[];
  /** A knockout's once its final is won; a league's once it is closed with one entrant first alone. */
  winner!: string | null;
  winnerId!: string | null;
}

export class CompetitionPageView {
  items!: CompetitionView[];
  next!: string | null;
}

export class CompetitionAnswerView extends ReceiptView {
  competition!: CompetitionView;
  newPlayers!: string[];
  /** Only from a draw. */
  fixtures?: FixtureView[];
}
