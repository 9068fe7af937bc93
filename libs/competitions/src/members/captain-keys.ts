import { Injectable } from '@nestjs/common';
import { Database } from '@scorebook/database';
import {
  MemberKeys,
  keysMadeFor,
  makeKeyFor,
  playersNow,
  recordedIdsOf,
  revokeKeysOf,
} from '@scorebook/players';
import { Settings } from '@scorebook/settings';
import { captainsOf, everyoneOf } from '../domain/competition/captains';
import { competitionAggregate } from '../domain/competition/competition';
import { nameOf } from '../domain/competition/entrants';
import { competitionIdOf } from '../queries/competition-query';
import type { CaptainKeyView, CaptainKeysView } from './members.view';

@Injectable()
export class CaptainKeys {
  constructor(
    private readonly memberKeys: MemberKeys,
    private readonly database: Database,
    private readonly settings: Settings,
  ) {}

  /** A key stands for its player in every competition, so a captain who has one that works keeps it. */
  async make(competition: string, renew = false): Promise<CaptainKeysView> {
    const id = await competitionIdOf(this.database, competition);
    const { publicUrl } = this.settings;
    return this.memberKeys.change(async (unit) => {
      const { entrants } = (await unit.get(competitionAggregate, id)).state;
      const players = await playersNow(unit, everyoneOf(entrants));
      const captains = new Map<string, CaptainKeyView>();
      for (const entrant of entrants.filter(({ withdrawn }) => !withdrawn)) {
        const side = { id: entrant.entrantId, name: nameOf(entrant, players) };
        for (const player of captainsOf(entrant).map(players)) {
          const listed = captains.get(player.id);
          if (listed && listed.entrants.at(-1) !== side) listed.entrants.push(side);
          if (listed || player.erased) continue;
          const ids = await recordedIdsOf(unit, player);
          if (renew) await revokeKeysOf(unit, ids);
          const held = (await keysMadeFor(unit, ids)).find(({ works }) => works);
          const { name, key } = held ? { ...held, key: null } : await makeKeyFor(unit, player);
          const link = key && publicUrl ? `${publicUrl}/me#key=${key}` : null;
          captains.set(player.id, {
            player: player.name,
            playerId: player.id,
            entrants: [side],
            name,
            key,
            link,
          });
        }
      }
      return { items: [...captains.values()] };
    });
  }
}
