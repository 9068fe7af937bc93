// The matches on a league's cards. Their scores are checked later, when the starts are known.

import { foldName, tidyName } from '@scorebook/players';
import type { Place } from '@scorebook/refusal';
import { badLine, type BodyRow, excerpt, type OpenSheet, type SheetLayout } from '@scorebook/tables';
import { bySide, type Pair } from '../domain/sides';
import { framesWonIn, LOWEST_LIKELY_WINNING_SCORE, type WrittenFrame } from '../domain/written-result';
import { columnBreaksIn, TrailingBreaks } from './breaks';
import { FramesText } from './frames-text';
import { disagreement, groupedByMatch, matchOf, type Part } from './matches';
import { Pairs, type PairsMean, type Score } from './pairs';
import { writtenBreaksIn } from './written-breaks';
import { playersIn, type WrittenRow, writtenRowOf } from './written-row';

export interface MatchOnRows extends Place {
  rows: BodyRow[];
  players: Pair<string>;
  partners?: Pair<string>;
  frames?: WrittenFrame[];
  framesWon?: Pair<number>;
  breaks: { player: string; points: number }[];
  /** Pairs of numbers beside it that are not its own count, and so may be its fixture's score. */
  beside: Pair<number>[];
}

interface CardPart extends Part {
  partners?: Pair<string>;
  /** In doubles, where a break is one of four players'. */
  named: MatchOnRows['breaks'];
  beside: WrittenRow['pairs'];
}

/** `rows` tells each row's fixture and day from any other. Where a match is one frame, no two rows are joined. */
export async function matchesOnCards(
  sheet: OpenSheet,
  rows: ReadonlyMap<BodyRow, string>,
  { scores, areSingleFrames }: { scores?: PairsMean; areSingleFrames: boolean },
): Promise<MatchOnRows[]> {
  const texts = new Map<SheetLayout, FramesText>();
  const written = await sheet.read(rows.keys(), (row) => {
    const framesText = texts.get(row.layout) ?? new FramesText(row.layout);
    texts.set(row.layout, framesText);
    const each = writtenRowOf(row, framesText, sheet);
    return each && withOwnPair(each);
  });
  const [pairs, trailing] = [new Pairs(written, scores), new TrailingBreaks(written)];
  const parts = await sheet.read(written, (each): CardPart | undefined => {
    const { row, beside } = each;
    const read = pairs.scoreOf(each);
    if (!read) return undefined;
    const score = { ...read, isPart: read.isPart && !areSingleFrames };
    return { ...partOf(row, score, rows.get(row) ?? '', trailing, sheet), beside };
  });
  return sheet.read(groupedByMatch(parts), (group) => {
    const own = group.parts as CardPart[];
    const match = matchOf(own, sheet);
    if (!match) return undefined;
    const { line, sheet: tab, players, frames, framesWon } = match;
    const count = framesWon ?? framesWonIn(frames);
    const isOwn = (pair: Pair<number>, { result }: Part) =>
      [count, framesWonIn(result.frames), ...frames.map((frame) => frame.scores)].some(
        (each) => each.join() === pair.join(),
      );
    const beside = own.flatMap((part) =>
      part.beside.flatMap(({ value }) => {
        if (typeof value !== 'string') return isOwn(value, part) ? [] : [value];
        disagreement(part.row, part.score, sheet)(`${excerpt(value)} is not a score.`);
        return [];
      }),
    );
    const breaks = match.breaks.map(({ seat, points }) => ({ player: players[seat], points }));
    return {
      ...{ line, sheet: tab, rows: own.map(({ row }) => row), players, partners: own[0]?.partners, beside },
      ...(framesWon ? { framesWon } : { frames }),
      breaks: [...breaks, ...own.flatMap(({ named }) => named)],
    };
  });
}

/** Of a row's pairs, its result is the one that looks like a frame, or else the one under Frames or in two cells. */
function withOwnPair(row: WrittenRow): WrittenRow & { beside: WrittenRow['pairs'] } {
  const isFrame = ({ value }: WrittenRow['pairs'][number]) =>
    typeof value !== 'string' && Math.max(...value) >= LOWEST_LIKELY_WINNING_SCORE;
  const lone = row.lonePair ? [{ value: row.lonePair, inTwoCells: false }] : [];
  const all = [...lone, ...row.pairs];
  const own = row.frames.length > 0 ? undefined : (all.find(isFrame) ?? lone[0] ?? all.at(-1));
  const isLone = own === lone[0];
  return {
    ...row,
    lonePair: isLone ? row.lonePair : undefined,
    pairs: own && !isLone ? [own] : [],
    beside: all.filter((pair) => pair !== own),
  };
}

function partOf(row: BodyRow, score: Score, meeting: string, trailing: TrailingBreaks, sheet: OpenSheet) {
  const [players, partners] = [playersIn(row), partnersIn(row)];
  const frames = trailing.placed(score.frames);
  const doubt = trailing.doubtAbout(frames, players);
  if (doubt) sheet.warn(row, 'break-owner-unsure', doubt);
  const disagree = disagreement(row, score, sheet);
  const named = (partners ? writtenBreaksIn(row, [...players, ...partners], disagree) : []).flatMap(
    ({ points, owner }) => {
      const player = [...players, ...(partners ?? [])].find((name) => foldName(name) === foldName(owner));
      if (!player) disagree(`in doubles, the break of ${points} needs its player's name in full.`);
      return player ? { player, points } : [];
    },
  );
  const breaks = partners ? [] : columnBreaksIn(row, players, frames, disagree);
  const place = { line: row.line, sheet: row.sheet };
  const playedOn = [meeting, ...(partners ?? []).map(foldName)].join('\n');
  const result = { ...place, playedOn, players, frames, framesWon: score.framesWon, breaks };
  return { ...place, row, score, result, partners, named };
}

function partnersIn(row: BodyRow): Pair<string> | undefined {
  const partners = bySide((side) => tidyName(row.label(`partner${side + 1}`)).replace(/^[-–—]+$/, ''));
  if (partners.every(Boolean)) return partners;
  if (partners.some(Boolean)) throw badLine('only one side has a partner.');
  return undefined;
}
