import { foldName } from '@scorebook/players';
import { type Pair, type Side, SIDES } from '../domain/sides';

const BY_PLACE = [/^(?:home|h|(?:player ?|p)?1)$/, /^(?:away|a|(?:player ?|p)?2)$/];

/** Which player a cell means: by name, by `home` or `away`, or by a part of the name or initials that only one has. */
export function sideNamed(cell: string, players: Pair<string>): Side | undefined {
  const [sought, names] = [foldName(cell), players.map(foldName)];
  const ways = [
    (side: Side) => names[side] === sought,
    (side: Side) => BY_PLACE[side]?.test(sought),
    (side: Side) => names[side]?.split(/[ ,]+/).includes(sought),
    (side: Side) => names[side]?.replace(/(\S)\S* ?/g, '$1') === sought.replace(/[. ]/g, ''),
  ];
  for (const way of ways) {
    const [side, rival] = SIDES.filter(way);
    if (side !== undefined) return rival === undefined ? side : undefined;
  }
  return undefined;
}
