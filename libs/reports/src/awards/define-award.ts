import { isDeepStrictEqual } from 'node:util';
import { CommandHandler } from '@nestjs/cqrs';
import { SPORTS, type Sport } from '@scorebook/contests';
import {
  type AboutCommand,
  Command,
  Handler,
  type Records,
  type Stream,
  type UnitOfWork,
  type Work,
} from '@scorebook/event-store';
import { Field, OptionalField, kinds } from '@scorebook/fields';
import { groupEverHadMembers, groupName, tidyName } from '@scorebook/players';
import { LIMITS, Refusal } from '@scorebook/refusal';
import { type AwardTerms, type ClubAward, awardAggregate, figureOf } from './award';
import { AwardAnswerView } from './award.view';

const SLUG = /^[\p{L}\p{N}]+([-_][\p{L}\p{N}]+)*$/u;

const slug = {
  ...kinds.textThat(
    `a slug like best-junior: up to ${LIMITS.nameLength} letters and digits, with hyphens between words`,
    { maxLength: LIMITS.nameLength },
    (text) => text.length <= LIMITS.nameLength && SLUG.test(text),
  ),
  tidy: (text: string) => text.toLowerCase(),
};

export class DefineAward extends Command<DefineAward, AwardAnswerView> {
  static readonly about: AboutCommand = {
    summary: "Add one of the club's own awards, or replace it",
    role: 'admin',
    answer: AwardAnswerView,
    example: {
      award: 'best-junior',
      title: 'Best junior',
      sport: 'bowling',
      figure: 'average',
      group: 'Juniors',
    },
  };

  @Field(slug, 'Its slug.')
  award!: string;

  @Field(kinds.line(LIMITS.nameLength), 'What the prize list calls it.')
  title!: string;

  @Field(kinds.oneOf(SPORTS), 'Its sport.')
  sport!: Sport;

  @Field(kinds.line(LIMITS.nameLength), "Any numeric field of the sport's report. The highest wins.")
  figure!: string;

  @OptionalField(groupName, "Only this group's members can win it.")
  group?: string;

  @OptionalField(kinds.oneOf(['month']), 'Gives it for each month.')
  per?: 'month';

  @OptionalField(kinds.flag, 'Applies the two-thirds rule, within the group and month.')
  qualified?: boolean;
}

@CommandHandler(DefineAward)
export class DefineAwardHandler extends Handler {
  prepare(command: DefineAward): Work<object, AwardAnswerView> {
    const { award, title, sport, figure, group, per = null, qualified = false } = command;
    const terms = {
      ...{ award, title: title.trim(), sport, figure: figureOf(sport, figure) },
      ...{ group: group === undefined ? null : tidyName(group), per, qualified },
    };
    return changeAward(award, (unit, found, all) => define(unit, terms, found, all));
  }
}

async function define(
  unit: UnitOfWork,
  data: AwardTerms,
  found: Stream<ClubAward> | undefined,
  all: Stream<ClubAward>[],
): Promise<Stream<ClubAward>> {
  if (all.filter((other) => other !== found && !other.state.retired).length >= LIMITS.clubAwards)
    throw Refusal.tooLarge(`A club has at most ${LIMITS.clubAwards} awards of its own. Retire one first.`);
  if (!found) return unit.start(awardAggregate, await unit.newId(), { type: 'AwardDefined', data });
  if (!found.state.retired && isDeepStrictEqual(found.state.terms, data)) return found;
  return unit.append(awardAggregate, found, { type: 'AwardDefined', data });
}

export class RetireAward extends Command<RetireAward, AwardAnswerView> {
  static readonly about: AboutCommand = {
    summary: "Remove one of the club's own awards; closed seasons keep its winners",
    role: 'admin',
    answer: AwardAnswerView,
    example: { award: 'best-junior' },
  };

  @Field(slug, 'Its slug.')
  award!: string;
}

@CommandHandler(RetireAward)
export class RetireAwardHandler extends Handler {
  prepare(command: RetireAward): Work<object, AwardAnswerView> {
    return changeAward(command.award, (unit, found) => {
      if (!found || found.state.retired) throw Refusal.notFound(`The club has no award ${command.award}.`);
      return unit.append(awardAggregate, found, { type: 'AwardRetired', data: {} });
    });
  }
}

export const allClubAwards = (records: Records): Promise<Stream<ClubAward>[]> =>
  records.find(awardAggregate, [awardAggregate.noun]);

type Decision = (
  unit: UnitOfWork,
  found: Stream<ClubAward> | undefined,
  all: Stream<ClubAward>[],
) => Stream<ClubAward> | Promise<Stream<ClubAward>>;

function changeAward(award: string, decide: Decision): Work<{ awardId: string }, AwardAnswerView> {
  return {
    exclusive: true,
    async decide(unit) {
      const builtIn = await unit.sql.query('SELECT FROM projection.awards WHERE built_in AND award = $1', [
        award,
      ]);
      if (builtIn.rowCount)
        throw Refusal.alreadyExists(`${award} is built in, and cannot be changed or retired.`);
      const all = await allClubAwards(unit);
      const found = all.find(({ state }) => state.terms.award === award);
      return { awardId: (await decide(unit, found, all)).id };
    },
    async answer({ awardId }, records) {
      const { terms, retired } = (await records.get(awardAggregate, awardId)).state;
      const hasNobody =
        !retired && terms.group !== null && !(await groupEverHadMembers(records, terms.group));
      const message = `Nobody is in the group ${terms.group ?? ''} yet, so nobody can win this.`;
      return {
        award: { ...terms, builtIn: false },
        warnings: hasNobody ? [{ code: 'group-empty', message }] : [],
      };
    },
  };
}
