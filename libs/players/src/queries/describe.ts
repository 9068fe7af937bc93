import type { Describe } from '@scorebook/event-store';
import { playersNow } from '../directory';
import type { Membership, Player, PlayerEvent } from '../domain/player';
import type { Withholding, WithholdingEvent } from '../domain/withholding';

export const describePlayer: Describe<Player, PlayerEvent> = async (event, { id }, records) => ({
  subject: (await playersNow(records, [id]))(id).name,
  text: textOf(event),
});

export const describeWithholding: Describe<Withholding, WithholdingEvent> = async (
  { data },
  _stream,
  records,
) => {
  const positions = [...new Set(data.standIns.map(({ position }) => position))];
  return {
    subject: (await playersNow(records, [data.playerId]))(data.playerId).name,
    text: `Text that named the player was withheld from event${positions.length > 1 ? 's' : ''} ${positions.join(', ')}`,
  };
};

function textOf({ type, data }: PlayerEvent): string {
  switch (type) {
    case 'PlayerRegistered':
      return 'The player was registered';
    case 'PlayerRenamed':
      return 'The player was renamed';
    case 'PlayerAliasAdded':
      return 'The player was given an alias';
    case 'PlayerNameRemoved':
      return data.importId
        ? 'The player was removed, since their import was undone'
        : "One of the player's names was removed";
    case 'PlayerJoinedGroup':
      return `The player was put in the group ${data.group}${datesOf(data)}`;
    case 'PlayerLeftGroup':
      return `The player was taken out of the group ${data.group}`;
    case 'PlayerMerged':
      return 'A second record of the player was merged into their first';
    case 'PlayerAbsorbed':
      return 'The player took over the results and names of a second record';
    case 'PlayerUnmerged':
      return 'The player was parted from the one they had been merged into';
    case 'PlayerReleased':
      return 'The player gave back the results and names of a merged player';
    case 'PlayerErased':
      return "The player's names were erased";
  }
}

const datesOf = ({ from, to }: Membership) => (from ? ` from ${from}` : '') + (to ? ` until ${to}` : '');
