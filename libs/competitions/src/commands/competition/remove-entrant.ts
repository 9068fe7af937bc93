import { Refusal, forPrograms, say } from '@scorebook/refusal';
import { fixtureAggregate } from '../../domain/fixture/fixture';
import { getEntrant } from '../../records/entrants';
import { EntrantCommand, aboutCompetition, competitionHandler } from './competition-command';

export class RemoveEntrant extends EntrantCommand<RemoveEntrant> {
  static readonly about = aboutCompetition('Take out an entrant that is in no fixture', { entrant: 'Owls' });
}

export const RemoveEntrantHandler = competitionHandler(
  RemoveEntrant,
  async (command, { unit, competition }) => {
    const { entrantId } = await getEntrant(unit, competition, command.entrant);
    const fixtures = await unit.getAll(fixtureAggregate, competition.fixtureIds);
    if (fixtures.some(({ state }) => state.entrantIds.includes(entrantId)))
      throw Refusal.impossible(
        'already-drawn',
        say`This entrant has fixtures, so it stays in the table. ${forPrograms('Use WithdrawEntrant', 'Withdraw it instead')}.`,
      );
    return { type: 'EntrantRemoved', data: { entrantId } };
  },
);
