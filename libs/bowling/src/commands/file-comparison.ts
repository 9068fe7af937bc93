import type { Stream, UnitOfWork } from '@scorebook/event-store';
import {
  type Named,
  faultsInNewName,
  findPlayer,
  playersNow,
  registeredAfter,
  samePlayerTwice,
} from '@scorebook/players';
import { Refusal } from '@scorebook/refusal';
import type { Game, Sheet } from '../domain/game';
import type { Roll } from '../domain/scorecard';

export interface FileCard {
  line: number;
  name: string;
  rolls: Roll[];
}

interface Entry {
  /** Absent for a name that nobody has. */
  player?: Named;
  /** Registered since the game was recorded, so perhaps only an erased player's namesake. */
  isLatecomer?: boolean;
  pins: string;
}

const pinsOf = (rolls: readonly Roll[]): string => rolls.map((roll) => roll.pins).join();

/** Holds a file against the games already in its slot, whatever its spelling and order. */
export class FileComparison {
  private constructor(
    private readonly unit: UnitOfWork,
    private readonly cards: readonly FileCard[],
    private readonly entries: readonly Entry[],
    private readonly now: (recordedId: string) => Named,
  ) {}

  static async of(
    unit: UnitOfWork,
    cards: readonly FileCard[],
    games: readonly Stream<Game>[],
  ): Promise<FileComparison> {
    const entries: Entry[] = [];
    for (const { line, name, rolls } of cards) {
      const player = await findPlayer(unit, name);
      if (player && entries.some((entry) => entry.player?.id === player.id))
        throw samePlayerTwice(player, { line });
      entries.push({ player, pins: pinsOf(rolls) });
    }
    const faults = cards.flatMap(({ name, line }, index) =>
      entries[index]?.player ? [] : faultsInNewName(name, { line }),
    );
    if (faults.length > 0) throw Refusal.invalidFile(faults);
    const recordedIds = games.flatMap((game) => sheetsOf(game.state)).flatMap((sheet) => sheet.playerIds);
    const now = await playersNow(unit, recordedIds);
    const withErased = games.find(({ state }) =>
      sheetsOf(state).some((sheet) => sheet.playerIds.some((id) => now(id).erased)),
    );
    if (withErased) {
      const cameAfter = await registeredAfter(unit);
      for (const entry of entries)
        entry.isLatecomer = entry.player && cameAfter(entry.player, withErased.state.position);
    }
    return new FileComparison(unit, cards, entries, now);
  }

  equals(sheet: Sheet): boolean {
    const entries = this.withStandIns([sheet]);
    const recorded = this.entriesOf(sheet);
    return (
      recorded.length === entries.length &&
      recorded.every(({ player, pins }) =>
        entries.some((entry) => entry.player?.id === player.id && entry.pins === pins),
      )
    );
  }

  /** The file's players for a new record, in which an erased player must not get their name back. */
  entrants(games: readonly Stream<Game>[], replaced?: Game): { name: string; line: number }[] {
    const entries = this.withStandIns(games.flatMap((game) => sheetsOf(game.state)));
    const unknown = this.cards.find((_card, index) => !entries[index]?.player);
    const missing = replaced?.playerIds
      .map(this.now)
      .find(({ id, erased }) => erased && !entries.some((entry) => entry.player?.id === id));
    if (unknown && missing) {
      throw Refusal.alreadyExists(
        `Line ${unknown.line} has a new name, and the recorded game has ${missing.name}. If that is them, write "${missing.name}" as the name; if not, register the new player first.`,
      );
    }
    return this.cards.map(({ name, line }, index) => ({ name: entries[index]?.player?.id ?? name, line }));
  }

  /** An unknown name, or a later namesake's, stands for an erased player who bowled the same rolls. */
  private withStandIns(sheets: readonly Sheet[]): Entry[] {
    const entries = this.entries.map((entry) => ({ ...entry }));
    const recorded = sheets.flatMap((sheet) => this.entriesOf(sheet));
    const isStranger = ({ player, isLatecomer }: Entry) =>
      !player || (isLatecomer && !recorded.some((other) => other.player.id === player.id));
    for (const { player, pins } of recorded) {
      if (!player.erased || entries.some((entry) => entry.player?.id === player.id)) continue;
      const standIn = entries.find((entry) => entry.pins === pins && isStranger(entry));
      if (!standIn) continue;
      standIn.player = player;
      this.unit.mentionsErasedName = true;
    }
    return entries;
  }

  private entriesOf({ playerIds, cards }: Sheet): { player: Named; pins: string }[] {
    return playerIds.map((id, seat) => ({ player: this.now(id), pins: pinsOf(cards[seat]?.balls ?? []) }));
  }
}

/** Every sheet that a game has had. */
export const sheetsOf = (game: Game): Sheet[] => [game, ...game.earlier];
