import { playersNow } from '@scorebook/players';
import { type Warning, isDoubt } from '@scorebook/refusal';
import type { Deciding } from '../commands/deciding';
import { changeFixture } from '../commands/fixture/fixture-command';
import { recordBowlingCard } from '../commands/fixture/record-bowling-card';
import { recordSnookerCard } from '../commands/fixture/record-snooker-card';
import { type CardLine, type CardMatch, isVacancy, playersOnCard } from '../domain/agreement/card';
import { type Confirmation, type Submission, type Submitted, dayOfAll } from '../domain/agreement/submission';
import { type Scoresheet, playThatCounts, resultIn } from '../domain/facts';
import { fixtureAggregate } from '../domain/fixture/fixture';
import { type Who, byPlayer, whoAmong } from '../domain/identity';
import { isForfeit, isMatch } from '../domain/play';
import type { Pair } from '../domain/sides';
import { sheetsOf } from '../records/results';

/** Records a captain's card as a scorer's is. No captain can state an average or a start, so those that stand are kept. */
export async function recordCard(
  deciding: Deciding,
  { fixtureId, occurredAt }: { fixtureId: string; occurredAt?: string },
  { card, replace, reason }: Pick<Submitted, 'card' | 'replace' | 'reason'>,
): Promise<void> {
  const { unit } = deciding;
  const [sheet] = (await sheetsOf(unit, [await unit.get(fixtureAggregate, fixtureId)])) as [Scoresheet];
  const { averages, past } = sheet.state;
  const ids = [...playersOnCard(card), ...past.playerIds, ...averages.map(({ playerId }) => playerId)];
  const who = whoAmong(await playersNow(unit, ids));
  const playedOn = card.playedOn ?? dayOfAll(playThatCounts(sheet));
  const terms = { fixtureId, occurredAt, replace, reason, playedOn };
  if (card.matches) {
    const withStarts = (match: CardMatch) => ({ ...match, ...startsKept(sheet, match, playedOn, who) });
    await changeFixture(deciding, recordSnookerCard, { ...terms, matches: card.matches.map(withStarts) });
  } else {
    const stated = byPlayer(replace ? averages : [], who);
    const withAverage = (line: CardLine) =>
      isVacancy(line) ? line : { ...line, average: stated.get(who(line.player))?.average };
    const [home = [], away] = [card.home?.map(withAverage), card.away?.map(withAverage)];
    await changeFixture(deciding, recordBowlingCard, { ...terms, lane: card.lane, home, away });
  }
  await unit.check();
}

/** Those of the fixture's match between the same players on that day, if there is one. */
function startsKept(
  sheet: Scoresheet,
  { players, partners }: CardMatch,
  playedOn: string | undefined,
  who: Who,
) {
  const sides = players?.map((player, side) => [player, partners?.[side] ?? []].flat());
  const keyOf = (pair: string[][]) => pair.map((side) => side.map(who).sort().join()).join(' v ');
  for (const play of playThatCounts(sheet)) {
    const result = isForfeit(play) ? undefined : resultIn(sheet, play.playId);
    if (!sides || !result || !isMatch(result) || result.playedOn !== (playedOn ?? result.playedOn)) continue;
    if (keyOf(result.sides) === keyOf(sides)) return { handicaps: result.handicaps };
    if (keyOf(result.sides.toReversed()) === keyOf(sides))
      return { handicaps: result.handicaps.toReversed() as Pair<number> };
  }
  return {};
}

/** Records the card that waits, on the day that was signed for, and says who stands behind it. */
export async function confirm(
  deciding: Deciding,
  fixtureId: string,
  submission: Submission,
  by: { agreement: Confirmation; playerId?: string },
): Promise<void> {
  const { unit } = deciding;
  const { submissionId, card, plays, accepted } = submission;
  const warnings: Warning[] = [];
  await recordCard(
    { ...deciding, warnings },
    { fixtureId },
    { ...submission, card: { ...card, playedOn: dayOfAll(plays) } },
  );
  const timesIn = (codes: string[], code: string) => codes.filter((each) => each === code).length;
  const raised = warnings.map(({ code }) => code);
  deciding.warnings.push(
    ...warnings.filter((each) => !isDoubt(each) || timesIn(raised, each.code) > timesIn(accepted, each.code)),
  );
  const fixture = await unit.get(fixtureAggregate, fixtureId);
  unit.append(fixtureAggregate, fixture, { type: 'CardConfirmed', data: { submissionId, ...by } });
}
