import { hash } from 'node:crypto';
import type { Queryable } from '@scorebook/database';
import type { Records } from '@scorebook/event-store';
import { isId } from '@scorebook/players';
import { Refusal, say, withTheId } from '@scorebook/refusal';
import { LRUCache } from 'lru-cache';
import type { Competition } from '../domain/competition/competition';
import { placesInFixture } from '../domain/competition/draw';
import type { Facts, Scoresheet } from '../domain/facts';
import type { Who } from '../domain/identity';
import { MOST } from '../domain/limits';
import { scoreFixtures } from '../domain/scoring/score-fixtures';
import type { ScoredFixture } from '../domain/scoring/scored';
import type { Pair } from '../domain/sides';

/** A competition's facts, and what the scoring makes of them. */
export interface Scored extends Facts {
  id: string;
  fixtures: ScoredFixture[];
}

/** All that a scoring is a function of, as text. */
interface Stamp {
  state: string;
  merges: string;
  /** Those of its sheets, in their order. */
  digests: string;
}

interface Remembered extends Stamp {
  scored: Scored;
}

interface StoredFacts extends Stamp {
  unseen: Record<string, Scoresheet> | null;
}

/**
 * The last reading of each competition. A scoresheet is known by the digest of its content, so nothing here can be out
 * of date, whichever process wrote and whether or not it committed. It only spares reading and scoring the same again.
 */
const remembered = new LRUCache<string, Remembered>({
  maxSize: 1.5 * MOST.places,
  sizeCalculation: ({ scored: { competition, fixtures } }) =>
    200 + fixtures.length * (10 + placesInFixture(competition.rules)),
});

export const digestOf = (sheet: Scoresheet): string =>
  hash('sha256', JSON.stringify(sheet), 'base64url').slice(0, 22);

/** One statement, so that it sees one moment. */
const FACTS = `
  SELECT state::text, digests,
    (SELECT coalesce(json_agg(ARRAY[id, current_id] ORDER BY id), '[]')::text
     FROM projection.players WHERE id <> current_id) AS merges,
    CASE WHEN digests <> $2 THEN (
      SELECT json_object_agg(digest, sheet) FROM projection.fixture_sheets
      WHERE competition_id = $1 AND digest NOT IN (SELECT string_to_table($2, ' '))) END AS unseen
  FROM projection.competitions, (
    SELECT coalesce(string_agg(digest, ' '), '') AS digests
    FROM (SELECT digest FROM projection.fixture_sheets WHERE competition_id = $1 ORDER BY position) in_order) sheets
  WHERE id = $1`;

/** Scores a competition from the tables. Nothing if there is none with the id. */
async function findScored(sql: Queryable, id: string): Promise<Scored | undefined> {
  const last = remembered.get(id);
  const values = [id, last?.digests ?? ''];
  const [stored] = (await sql.query<StoredFacts>({ name: 'facts', text: FACTS, values })).rows;
  if (!stored) return undefined;
  const { state, merges, digests } = stored;
  if (last?.state === state && last.merges === merges && last.digests === digests) return last.scored;

  const seen = new Map(last?.digests.split(' ').map((digest, index) => [digest, last.scored.sheets[index]]));
  const facts: Facts = {
    competition: last?.state === state ? last.scored.competition : (JSON.parse(state) as Competition),
    sheets: digests.split(' ').flatMap((digest) => stored.unseen?.[digest] ?? seen.get(digest) ?? []),
    who: last?.merges === merges ? last.scored.who : whoAfter(new Map(JSON.parse(merges) as Pair<string>[])),
  };
  const scored = { ...facts, id, fixtures: scoreFixtures(facts, last?.scored) };
  // A damaged row must not outlive the rebuild that mends it.
  if (Object.entries(stored.unseen ?? {}).every(([digest, sheet]) => digest === digestOf(sheet)))
    remembered.set(id, { state, merges, digests, scored });
  return scored;
}

/** Scores a sheet that is about to be written in the place of another, so that the next reading finds nothing new. */
export function expectSheet(written: Scoresheet): void {
  const last = remembered.get(written.state.competitionId);
  const index = last?.scored.sheets.findIndex(({ id }) => id === written.id) ?? -1;
  if (!last || index < 0) return;
  const sheet = JSON.parse(JSON.stringify(written)) as Scoresheet;
  const facts = { ...last.scored, sheets: last.scored.sheets.with(index, sheet) };
  remembered.set(facts.id, {
    ...last,
    digests: last.digests.split(' ').with(index, digestOf(sheet)).join(' '),
    scored: { ...facts, fixtures: scoreFixtures(facts, last.scored) },
  });
}

/** One reading of the writer's sees one moment, so its projections and its answer share their scoring. */
const lastRead = new WeakMap<Records, Scored | undefined>();

export async function scoredIn(records: Records, id: string): Promise<Scored | undefined> {
  if (lastRead.get(records)?.id !== id) lastRead.set(records, await findScored(records.sql, id));
  return lastRead.get(records);
}

/** Apart, so that it holds on to nothing of the reading that made it. */
const whoAfter =
  (survivors: Map<string, string>): Who =>
  (playerId) =>
    survivors.get(playerId) ?? playerId;

export async function readScored(sql: Queryable, id: string): Promise<Scored> {
  const scored = await findScored(sql, id);
  if (!scored) throw unknownCompetition(id);
  return scored;
}

export const unknownCompetition = (reference: string): Refusal =>
  Refusal.notFound(
    say`There is no competition ${isId(reference) ? withTheId(reference) : `named ${reference}`}.`,
  );
