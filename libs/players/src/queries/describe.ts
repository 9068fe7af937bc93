import type { Describe } from '@scorebook/event-store';
import { playersNow } from '../directory';
import type { Player, PlayerEvent } from '../domain/player';

const DESCRIPTIONS: Record<PlayerEvent['type'], string> = {
  PlayerRegistered: 'The player was registered',
  PlayerRenamed: 'The player was renamed',
  PlayerMerged: 'A second record of the player was merged into their first',
  PlayerAbsorbed: 'The player took over the results and names of a second record',
  PlayerErased: "The player's names were erased",
};

export const describePlayer: Describe<Player, PlayerEvent> = async ({ type }, { id }, records) => ({
  subject: (await playersNow(records, [id]))(id).name,
  text: DESCRIPTIONS[type],
  mends: type !== 'PlayerRegistered',
});
