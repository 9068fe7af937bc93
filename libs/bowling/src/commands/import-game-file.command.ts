import type { AboutCommand } from '@scorebook/event-store';
import { OptionalField, kinds } from '@scorebook/fields';
import { ImportCommand } from '@scorebook/players';
import { LIMITS } from '@scorebook/refusal';
import { gameNumber } from './game.commands';

export class ImportGameFile extends ImportCommand {
  static readonly about: AboutCommand = {
    summary: "Import a lane system's file of one game",
    role: 'scorer',
    file: { noun: 'A game file', bytes: LIMITS.gameFileBytes },
    example: {
      fileName: 'Game_2_2024_11_15',
      content:
        'Sjaak,1,4,4,5,6,4,5,5,10,0,1,7,3,6,4,10,2,8,6\nPiet,10,1,3,8,2,10,0,0,8,0,7,2,8,1,10,10,10,6\n',
    },
  };

  @OptionalField(kinds.date, "The day played, instead of the one in the file's name.")
  playedOn?: string;

  @OptionalField(gameNumber, "The game's number, instead of the one in the file's name.")
  number?: number;
}
