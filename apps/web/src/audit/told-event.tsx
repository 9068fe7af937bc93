import type { Schemas } from '../api/types';

export const PAGES: Partial<Record<string, string>> = {
  frame: 'frames',
  match: 'matches',
  game: 'games',
  player: 'players',
  competition: 'competitions',
  fixture: 'fixtures',
};

export const recorderOf = ({ recordedBy, player }: Schemas['ToldEventView']) =>
  player ? `${recordedBy} (${player})` : recordedBy;

export const BeforeAndAfter = ({ before, after }: Schemas['ToldEventView']) =>
  before && after && before !== after ? (
    <div class="hint">
      Was {before}; now {after}
    </div>
  ) : null;
