import { addTo } from '@scorebook/event-store';
import { faultAt } from '@scorebook/refusal';
import type { Entry, Outing, Team } from '../reading/league-sheet';
import type { Slots } from './finding';
import type { Recording } from './recording';

const NO_OPPONENT =
  "this team's opponent is not known. Name it under Opponent (Bye for none), import the fixtures first, or give both teams their pair of lanes.";

/** An odd lane and the next. */
const pairOf = ({ lane }: Outing): number => Math.ceil(parseInt(lane ?? '', 10) / 2);

/** Makes fixtures of the teams' nights. `entrantIds` gains any opponent that only its fixture names. */
export function opposed(
  outings: Outing[],
  slots: Slots,
  entrantIds: Map<Team, string>,
  { plan }: Recording,
): Entry[] {
  const nights = new Map<unknown, Outing[]>();
  for (const outing of outings) addTo(nights, outing.round ?? outing.date, outing);
  const teams = new Map([...entrantIds].map(([team, id]) => [id, team]));
  const teamWith = (id: string, { line, sheet }: Outing) => {
    const team = teams.get(id) ?? { line, sheet, name: id };
    entrantIds.set(team, id);
    return team;
  };

  const opponentOf = (outing: Outing, night: Outing[]): Team | null | undefined => {
    const { team } = outing;
    if (outing.opponent !== undefined) return outing.opponent;
    const naming = night.find(({ opponent }) => opponent === team);
    if (naming) return naming.team;
    const [slot, another] = slots.on(team, outing);
    const id = slot && !another ? slot.between.find((each) => each !== entrantIds.get(team)) : undefined;
    if (id !== undefined) return id === null ? null : teamWith(id, outing);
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
