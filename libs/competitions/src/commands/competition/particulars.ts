import { getSeason } from '@scorebook/contests';
import type { Records, UnitOfWork } from '@scorebook/event-store';
import { tidyName } from '@scorebook/players';
import { Refusal } from '@scorebook/refusal';
import { type Competition, competitionAggregate } from '../../domain/competition/competition';
import { formatOf } from '../../domain/formats';
import { lenderOf, sportOf } from '../../domain/rules';
import { badRule } from '../../domain/scoring/table-rules';
import { borrowersFrom, competitionNamed } from '../../records/look-up';

/** The name as it is kept, unless another competition has it. */
export async function freeName(unit: UnitOfWork, name: string, ownId: string): Promise<string> {
  const holder = await competitionNamed(unit, name);
  if (!holder || holder.id === ownId) return tidyName(name);
  throw Refusal.alreadyExists(
    `There is already a competition named ${holder.state.name}. Add the year or the division to the name.`,
  );
}

export async function seasonIdOf(unit: UnitOfWork, season: string | null): Promise<string | null> {
  return season === null ? null : (await getSeason(unit, season)).id;
}

/** What the rules must suit beyond themselves. */
export async function checkRules(
  records: Records,
  competitionId: string,
  terms: Pick<Competition, 'format' | 'rules'>,
): Promise<void> {
  if (formatOf(terms).isBracket && terms.rules.parts?.length)
    throw badRule('parts', 'is for a league: a knockout has no table to cut');
  const lenderId = lenderOf(terms.rules);
  if (!lenderId) return;
  if (lenderId === competitionId)
    throw badRule('handicapsFrom', 'is this competition itself; give null for its own handicaps');
  const known = (await records.load([lenderId])).get(lenderId);
  if (known?.aggregate !== competitionAggregate)
    throw badRule('handicapsFrom', `is ${lenderId}, and no competition has that id`);
  const { name, rules } = known.stream.state as Competition;
  if (sportOf(rules) !== sportOf(terms.rules))
    throw badRule('handicapsFrom', `is ${name}, which is a ${sportOf(rules)} competition`);
  if (lenderOf(rules))
    throw badRule(
      'handicapsFrom',
      `is ${name}, which borrows its handicaps too; give the one that it borrows from`,
    );
  const [borrower] = await borrowersFrom(records, competitionId);
  if (borrower)
    throw badRule(
      'handicapsFrom',
      `must stay null, since ${borrower.state.name} borrows this competition's handicaps`,
    );
}
