import { GetFixture } from '@scorebook/competitions';
import type { Progress } from '@scorebook/event-store';
import type { RecordBook } from '../record-book';
import { Captains } from './captains';
import { BOWLERS, CUEISTS, type Club, type Night } from './club';
import { runCompetitions } from './competitions';
import { bowlLive, drawnCards, importGame, rollsOf } from './lanes';
import { runPubLeague } from './pub-league';
import { Random } from './random';
import { keepSeasons } from './seasons';
import { playMatch, writeMatchDown } from './tables';

const SEED = 147;
const WEEKS = 103;
const DAY_MS = 86_400_000;
const BETWEEN_COMMANDS_MS = 25_000;

/**
 * A club night each week up to today, with seasons and competitions. It ends with a frame and a game still being played.
 * Gives a captain for whom a card waits.
 */
export async function playTwoYears(
  book: RecordBook,
  today: string,
  progress: Progress,
): Promise<{ captain: string; key: string }> {
  const captains = new Captains(book);
  const random = new Random(SEED);
  const nightOn = (playedOn: string): Night => {
    let clock = Date.parse(`${playedOn}T18:00:00Z`);
    const send = async <Answer>(command: string, body: object, captain?: string) => {
      const occurredAt = new Date(Math.min(Date.now(), (clock += BETWEEN_COMMANDS_MS))).toISOString();
      const timed = { ...body, occurredAt };
      return (await (captain ? captains.send(captain, command, timed) : book.send(command, timed))) as Answer;
    };
    return { playedOn, random, send };
  };
  const nightOf = (daysAgo: number) =>
    nightOn(new Date(Date.parse(today) - daysAgo * DAY_MS).toISOString().slice(0, 10));
  const club: Club = { today, nightOn, nightOf, fixture: (id) => book.ask(GetFixture, { id }) };

  for (let weeksAgo = WEEKS - 1; weeksAgo >= 0; weeksAgo--) {
    const night = nightOf(7 * weeksAgo);
    await bowl(night, weeksAgo);
    await playSnooker(night, weeksAgo);
    progress('Playing club nights', WEEKS - weeksAgo, WEEKS);
  }
  const season = await keepSeasons(club);
  await runCompetitions(club, season);
  const captain = await runPubLeague(club, season);
  const tonight = nightOf(0);
  await playMatch(tonight, CUEISTS.slice(1, 3), { stopAfter: 34 });
  await bowlLive(tonight, BOWLERS.slice(1, 4), 31);
  return { captain, key: await captains.keyOf(captain) };
}

async function bowl(night: Night, weeksAgo: number): Promise<void> {
  const { random } = night;
  const present = BOWLERS.filter(({ attends }) => random.happens(attends)).map(({ name, skill, gain }) => ({
    name,
    skill: skill + gain * (1 - weeksAgo / WEEKS),
  }));
  const [first, second] = present;
  if (!first || !second) return;
  for (const number of [1, 2, 3]) {
    const cards = present.map((bowler): [string, number[]] => [bowler.name, rollsOf(random, bowler)]);
    const { game } = await importGame(night, number, cards);
    if (number === 2 && weeksAgo % 50 === 0) {
      const reason = 'The lane had the wrong name on this line';
      await night.send('CorrectGame', {
        gameId: game.id,
        player: first.name,
        rolls: rollsOf(random, first),
        reason,
      });
    }
  }
  if (weeksAgo % 60 === 1) await importGame(night, 4, drawnCards(first.name, second.name));
  if (weeksAgo % 26 === 2) await bowlLive(night, present.slice(0, 3));
}

async function playSnooker(night: Night, weeksAgo: number): Promise<void> {
  const playing = night.random.draw(CUEISTS, 4);
  await writeMatchDown(night, playing.slice(0, 2));
  if (weeksAgo % 56 === 0)
    await playMatch(night, CUEISTS.slice(0, 2), { bigBreak: weeksAgo === 0 ? 112 : 100 });
  else if (weeksAgo % 7 === 0) await playMatch(night, playing.slice(2));
  else await writeMatchDown(night, playing.slice(2));
}
