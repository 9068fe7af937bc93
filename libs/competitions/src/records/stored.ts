import { hash } from 'node:crypto';
import type { Queryable } from '@scorebook/database';
import { isId } from '@scorebook/players';
import { Refusal, say, withTheId } from '@scorebook/refusal';
import { LRUCache } from 'lru-cache';
import type { Competition } from '../domain/competition/competition';
import type { Facts, Scoresheet } from '../domain/facts';
import type { Who } from '../domain/identity';
import { MOST } from '../domain/limits';
import { scoreFixtures } from '../domain/scoring/score-fixtures';
import type { ScoredFixture } from '../domain/scoring/scored';
import { type Pair, sum } from '../domain/sides';

/** A competition's facts, and what the scoring makes of them. */
export interface Scored extends Facts {
  id: string;
  fixtures: ScoredFixture[];
}

/** All that a scoring is a function of, as text. */
interface Stamp {
  state: string;
  merges: string;
  digests: string;
}

interface Remembered extends Stamp {
  sheets: Map<string, Scoresheet>;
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
  sizeCalculation: ({ scored }) =>
    200 +
    sum(
      scored.fixtures.map(
        ({ matches, games }) => 10 + 4 * matches.length + 2 * games.length * (games[0]?.home.length ?? 0),
      ),
    ),
});

export const digestOf = (sheet: Scoresheet): string =>
  hash('sha256', JSON.stringify(sheet), 'base64url').slice(0, 22);

/** One statement, so that it sees one moment. */
const FACTS = `
  SELECT state::text, sheets.*,
    (SELECT coalesce(json_agg(ARRAY[id, current_id] ORDER BY id), '[]')::text
     FROM projection.players WHERE id <> current_id) AS merges
  FROM projection.competitions, (
    SELECT coalesce(string_agg(digest, ' ' ORDER BY position), '') AS digests,
           json_object_agg(digest, sheet) FILTER (WHERE digest NOT IN (SELECT string_to_table($2, ' '))) AS unseen
    FROM projection.fixture_sheets WHERE competition_id = $1) sheets
  WHERE id = $1`;

/** Scores a competition from the tables. Nothing if there is none with the id. */
export async function findScored(sql: Queryable, id: string): Promise<Scored | undefined> {
  const last = remembered.get(id);
  const values = [id, last?.digests ?? ''];
  const [stored] = (await sql.query<StoredFacts>({ name: 'facts', text: FACTS, values })).rows;
  if (!stored) return undefined;
  const { state, merges, digests } = stored;
  if (last?.state === state && last.merges === merges && last.digests === digests) return last.scored;

  const sheets = new Map<string, Scoresheet>();
  for (const digest of stored.digests.split(' ')) {
    const sheet = stored.unseen?.[digest] ?? last?.sheets.get(digest);
    if (sheet) sheets.set(digest, sheet);
  }
  const facts: Facts = {
    competition: last?.state === state ? last.scored.competition : (JSON.parse(state) as Competition),
    sheets: [...sheets.values()],
    who: last?.merges === merges ? last.scored.who : whoAfter(new Map(JSON.parse(merges) as Pair<string>[])),
  };
  const scored = { ...facts, id, fixtures: scoreFixtures(facts, last?.scored) };
  // A damaged row must not outlive the rebuild that mends it.
  if (Object.entries(stored.unseen ?? {}).every(([digest, sheet]) => digest === digestOf(sheet)))
    remembered.set(id, { state, merges, digests, sheets, scored });
  return scored;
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
