import { addTo } from '@scorebook/event-store';
import { faultAt, placeOf } from '@scorebook/refusal';
import type { Entry, LeagueSheet, Occasion, Outing, Team } from '../reading/league-sheet';
import type { Slots } from './finding';
import type { Recording } from './recording';

const NO_OPPONENT =
  "this team's opponent is not known. Name it under Opponent (Bye for none), import the fixtures first, or give both teams their pair of lanes.";

/** An odd lane and the next. */
const pairOf = ({ lane }: Outing): number => Math.ceil(parseInt(lane ?? '', 10) / 2);

/** A team's opponent in its only fixture of that round or day. `entrantIds` gains any that the sheet does not name. */
function opponentsInFixtures(slots: Slots, entrantIds: Map<Team, string>) {
  const teams = new Map([...entrantIds].map(([team, id]) => [id, team]));
  return (own: Occasion & { team: Team }): Team | null | undefined => {
    const [slot, another] = slots.on(own.team, own);
    const id = slot && !another ? slot.between.find((each) => each !== entrantIds.get(own.team)) : undefined;
    if (typeof id !== 'string') return id;
    const team = teams.get(id) ?? { ...placeOf(own), name: id };
    entrantIds.set(team, id);
    return team;
  };
}

/** The cards that the sheet has for one side at a time. */
export function opposed(
  sheet: LeagueSheet,
  slots: Slots,
  entrantIds: Map<Team, string>,
  recording: Recording,
): Entry[] {
  const inFixture = opponentsInFixtures(slots, entrantIds);
  const walkovers = sheet.walkovers.flatMap((own): Entry | [] => {
    const [{ team, ...occasion }, opponent, place] = [own, inFixture(own), placeOf(own)];
    const matches = [{ ...place, playedOn: own.date, forfeitedBy: 'away' as const }];
    if (opponent) return { ...occasion, teams: [team, opponent], rows: [place], matches };
    recording.warn(
      own,
      'walkover-skipped',
      'it is a walkover, and no fixture tells against whom, so it was skipped.',
    );
    return [];
  });
  return [...walkovers, ...fixturesOf(sheet.outings, inFixture, recording)];
}

/** Makes fixtures of the bowling teams' nights. */
function fixturesOf(
  outings: Outing[],
  inFixture: ReturnType<typeof opponentsInFixtures>,
  { plan }: Recording,
): Entry[] {
  const nights = new Map<unknown, Outing[]>();
  for (const outing of outings) addTo(nights, outing.round ?? outing.date, outing);
  const opponentOf = (outing: Outing, night: Outing[]): Team | null | undefined => {
    const { team } = outing;
    if (outing.opponent !== undefined) return outing.opponent;
    const naming = night.find(({ opponent }) => opponent === team);
    if (naming) return naming.team;
    const drawn = inFixture(outing);
    if (drawn !== undefined) return drawn;
    const [beside, third] = night.filter((other) => other.team !== team && pairOf(other) === pairOf(outing));
    return third ? undefined : beside?.team;
  };

  return [...nights.values()].flatMap((night) => {
    const opponents = new Map(night.map((outing) => [outing, opponentOf(outing, night)]));
    const taken = new Set<Outing>();
    return night.flatMap((own): Entry | [] => {
      const opponent = opponents.get(own);
      if (taken.has(own)) return [];
      const theirs = night.filter((other) => other.team === opponent);
      const other = theirs.find((each) => !taken.has(each) && opponents.get(each) === own.team);
      if (opponent === undefined || (theirs.length > 0 && !other)) {
        plan.faults.push(
          faultAt(own, opponent ? `${opponent.name}'s own rows have another opponent.` : NO_OPPONENT),
        );
        return [];
      }
      if (other) taken.add(other);
      taken.add(own);
      const { team, lines, rows, lane, ...occasion } = own;
      const lanes =
        other?.lane && other.lane !== lane && pairOf(own) === pairOf(other)
          ? `${2 * pairOf(own) - 1}-${2 * pairOf(own)}`
          : lane;
      return {
        ...occasion,
        lane: lanes,
        teams: [team, opponent],
        rows: [...rows, ...(other?.rows ?? [])],
        outings: [own, other],
      };
    });
  });
}
