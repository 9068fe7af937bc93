// A sheet's card against its fixture's play: the same is left, more is added, and a difference needs replace.

import { playersNow } from '@scorebook/players';
import { type AtCard, type Card, openCard, voidPlayIn } from '../../commands/fixture/card-command';
import type { AtFixture } from '../../commands/deciding';
import { type CardLine, recordBowlingPlay } from '../../commands/fixture/record-bowling-card';
import { type CardMatch, recordSnookerPlay } from '../../commands/fixture/record-snooker-card';
import type { FixtureEvent, StatedAverage } from '../../domain/fixture/fixture';
import { byPlayer, withLatest } from '../../domain/identity';
import { type Play, inPlaces, isForfeit, playersOn } from '../../domain/play';
import { isSnooker } from '../../domain/rules';
import { type Pair, SIDE_NAMES, forEachSide } from '../../domain/sides';
import { scoringOf } from '../../domain/sports';
import { linesOf } from '../export/lines';
import type { Entry } from '../reading/league-sheet';
import type { Averages } from './averages';
import { isTelling, marksOfFixture } from './marks';
import type { Recording } from './recording';

/** `entry` has its sides in the fixture's order. */
export async function restateCard(
  recording: Recording,
  entry: Entry,
  averages: Averages,
  atFixture: AtFixture,
): Promise<FixtureEvent[]> {
  const { reason } = recording.terms;
  const at = await openCard({ playedOn: entry.date, replace: reason !== undefined, reason }, atFixture);
  const { unit, held, between } = at;
  const recordedIds = [...playersOn(held, 0), ...playersOn(held, 1)];
  recording.checkNotErased(recordedIds.map(await playersNow(unit, recordedIds)), namesIn(entry));

  const position = unit.position;
  const lines = entry.outings && (await linesFor(recording, entry, at));
  const card = lines
    ? await recordBowlingPlay(lines, at)
    : await recordSnookerPlay(await matchesFor(recording, entry), at);
  const stated = await averagesFor(recording, entry, averages, at, card, lines?.flat() ?? []);

  const heldAs = (play: Play) => held.find(({ playId }) => playId === play.playId);
  const fresh = card.plays.filter((play) => !heldAs(play));
  const left = held.filter(({ playId }) => !card.plays.some((play) => play.playId === playId));
  const relined = card.plays.filter((play) => !isWithin(play, heldAs(play) ?? play, at));
  const replaces = fresh.length > 0 && left.length > 0 && (await takesPlaceOf(fresh, left, at));
  // The two teams' scores may come in separate files.
  const completes = SIDE_NAMES.some(
    (_, side) => entry.outings?.[side] && playersOn(held, side as 0 | 1).length === 0,
  );
  if ((replaces || relined.length > 0) && !completes)
    recording.differs(entry, at.fixture.id, 'another card for this fixture', 'this one');
  if (!replaces && left.some((play) => !isForfeit(play)) && entry.matches)
    recording.warn(entry, 'match-missing', 'its fixture has matches that the sheet lacks, and they stay.');
  if (!replaces && relined.length === 0 && !stated)
    return unit.position > position || fresh.length > 0
      ? [{ type: 'CardRecorded', data: { between, plays: fresh, averages: [], replace: false } }]
      : [];

  const plays = [
    ...(replaces ? [] : left),
    ...card.plays.map((play) =>
      relined.includes(play) ? play : { ...(heldAs(play) ?? play), playedOn: play.playedOn },
    ),
  ];
  await voidPlayIn(at, reason ?? "The other side's scores were added", plays);
  const data = {
    between,
    plays,
    averages: stated ?? at.fixture.state.averages,
    replace: held.length > 0 || at.fixture.state.averages.length > 0,
  };
  return [{ type: 'CardRecorded', data: { ...data, reason: held.length > 0 ? reason : undefined } }];
}

const namesIn = ({ matches = [], outings }: Entry): string[] => [
  ...matches.flatMap(({ players = [], partners = [] }) => [...players, ...partners]),
  ...(outings ?? []).flatMap((outing) => outing?.lines.map(({ player }) => player) ?? []),
];

async function matchesFor(recording: Recording, { matches = [] }: Entry): Promise<CardMatch[]> {
  for (const match of matches)
    await recording.idsOf(match, [...(match.players ?? []), ...(match.partners ?? [])]);
  return matches;
}

/** A side that the sheet does not speak of stays as it is. */
async function linesFor(recording: Recording, entry: Entry, at: AtCard): Promise<Pair<CardLine[]>> {
  const sides = forEachSide((side): CardLine[] =>
    entry.outings?.[side]
      ? []
      : linesOf(at.held, at.results, side, scoringOf(at.competition.rules).sideSize, at.who),
  );
  for (const side of [0, 1] as const) {
    for (const line of entry.outings?.[side]?.lines ?? []) {
      const [player = ''] = await recording.idsOf(line, [line.player]);
      sides[side].push({ ...line, player });
    }
  }
  return sides;
}

/** Whether the fixture has each of the written places. Their order counts only where bowlers win points. */
function isWithin(written: Play, held: Play, { competition: { rules }, who }: AtCard): boolean {
  if (written === held || isForfeit(written) || isForfeit(held)) return written.playedOn === held.playedOn;
  const isOrdered = !isSnooker(rules) && Boolean(rules.points.bowlerGame || rules.points.bowlerSeries);
  const idsOn = (play: typeof held, side: 'home' | 'away') =>
    inPlaces(play[side], scoringOf(rules).sideSize).map(
      (place) =>
        place &&
        (held[side].some(({ playerId }) => playerId === place.playerId)
          ? who(place.playerId)
          : place.playerId),
    );
  return SIDE_NAMES.every((side) => {
    const known = idsOn(held, side);
    return idsOn(written, side).every(
      (id, place) => !id || (isOrdered ? known[place] === id : known.includes(id)),
    );
  });
}

/** New play is mended play if there is no room for both, or if they share a score. */
async function takesPlaceOf(
  fresh: Play[],
  left: Play[],
  { unit, fixture, held, competition }: AtCard,
): Promise<boolean> {
  if (held.length + fresh.length > scoringOf(competition.rules).plays) return true;
  const [own, theirs] = [
    await marksOfFixture(unit, fixture, fresh),
    await marksOfFixture(unit, fixture, left),
  ];
  return own.some((mark) => isTelling(mark) && theirs.includes(mark));
}

/** All that the fixture is to state, if that changes. An average that the rules give anyway is not stated. */
async function averagesFor(
  recording: Recording,
  entry: Entry,
  averages: Averages,
  at: AtCard,
  card: Card,
  lines: CardLine[],
): Promise<StatedAverage[] | undefined> {
  if (card.averages.length === 0) return undefined;
  const { id, state } = at.fixture;
  const workedOut = await averages.workedOutIn(at.unit, at.competition);
  const stated = byPlayer(state.averages, at.who);
  const recorded = new Set([...playersOn(at.held, 0), ...playersOn(at.held, 1)].map(at.who));
  let all = state.averages;
  for (const { playerId, average } of card.averages) {
    const line = lines.find(({ player }) => player === playerId);
    const tonight = line?.scores.filter((score) => typeof score === 'number') ?? [];
    const own = workedOut(playerId, id, at.playedOn, tonight);
    const before = stated.get(playerId)?.average ?? own.average;
    if (average === before) continue;
    if (recorded.has(playerId)) {
      // The sheet was right until something that the average rests on was corrected.
      if (!stated.has(playerId) && state.plays.some(({ addedAt }) => addedAt < own.changedAt)) continue;
      recording.differs({ ...entry, ...line }, id, `an average of ${before ?? 'none'}`, String(average));
    }
    all = all.filter((each) => each !== stated.get(playerId));
    if (average !== own.average) all = withLatest(all, { playerId, average });
  }
  return all === state.averages ? undefined : all;
}
