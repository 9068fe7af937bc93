import type { Queryable } from '@scorebook/database';
import {
  type FreeText,
  type LogEntry,
  type Records,
  type Registry,
  type StandIn,
  type UnitOfWork,
  readFreeTexts,
  readHead,
  textsIn,
} from '@scorebook/event-store';
import { WITHHELD, withholdingAggregate } from '../domain/withholding';
import type { MentionView } from '../queries/player.view';
import { showStandIns } from './withheld-events';

/** A text that names a player: one in an event, or a key's name. It holds no text, so a receipt may keep it. */
export type Mention = { position: number; standIn: string } & (
  { streamId: string; path: string } | { key: number }
);

/** What a stretch of the log holds that could name someone. */
export interface Reading {
  upTo: number;
  texts: FreeText[];
  /** Where each key first recorded an event. */
  firstUses: { name: string; position: number }[];
}

/** Those that someone named. No key is ever deleted, so each keeps its number. */
const NUMBERED_KEYS =
  'SELECT name, shown_as, row_number() OVER (ORDER BY created_at, name) AS key FROM internal.api_keys WHERE player_id IS NULL';

interface NumberedKey {
  name: string;
  shown_as: string | null;
  key: number;
}

export async function readAfter(after: number, sql: Queryable, registry: Registry): Promise<Reading> {
  const upTo = (await readHead(sql)).position;
  const { rows: firstUses } = await sql.query<Reading['firstUses'][number]>(
    `SELECT recorded_by AS name, min(position) AS position FROM log.events
     WHERE position > $1 AND position <= $2 GROUP BY recorded_by`,
    [after, upTo],
  );
  return { upTo, firstUses, texts: await readFreeTexts(sql, registry, { after, upTo }) };
}

/** `earlier` was read without the lock, so only what came since is searched under it. */
export async function findMentions(
  unit: UnitOfWork,
  earlier: Reading,
  isNamed: (text: string) => boolean,
): Promise<Mention[]> {
  const { sql, registry } = unit;
  const since = await readAfter(earlier.upTo, sql, registry);
  const at = [...earlier.texts, ...since.texts]
    .filter(({ text }) => isNamed(text))
    .map(({ position }) => position);
  const mentions: Mention[] = [];
  // Read again, since another erasure may have withheld some meanwhile.
  for (const found of await readFreeTexts(sql, registry, { at })) {
    const standIn = isNamed(found.text) ? await standInFor(found, unit) : found.text;
    if (standIn !== found.text)
      mentions.push({ position: found.position, streamId: found.streamId, path: found.path, standIn });
  }
  const firstUses = [...earlier.firstUses, ...since.firstUses];
  for (const { name, shown_as, key } of (await sql.query<NumberedKey>(NUMBERED_KEYS)).rows) {
    if (shown_as !== null || !isNamed(name)) continue;
    const position = firstUses.find((use) => use.name === name)?.position ?? 0;
    // No key's own name has brackets.
    mentions.push({ position, key, standIn: `Key ${key} (withheld)` });
  }
  return mentions.sort((one, other) => one.position - other.position);
}

async function standInFor(text: FreeText, unit: UnitOfWork): Promise<string> {
  const aggregate = unit.registry.aggregateOf(text.type);
  return (aggregate && (await unit.registry.definitionOf(aggregate).standInFor?.(text, unit))) ?? WITHHELD;
}

export async function withhold(
  unit: UnitOfWork,
  playerId: string,
  mentions: readonly Mention[],
): Promise<void> {
  const standIns: StandIn[] = [];
  for (const mention of mentions) {
    if ('path' in mention)
      standIns.push({ position: mention.position, path: mention.path, text: mention.standIn });
    else
      await unit.sql.query(
        `UPDATE internal.api_keys SET shown_as = $2 WHERE name = (SELECT name FROM (${NUMBERED_KEYS}) keys WHERE key = $1)`,
        [mention.key, mention.standIn],
      );
  }
  if (standIns.length === 0) return;
  const ids = new Set(mentions.flatMap((mention) => ('path' in mention ? mention.streamId : [])));
  await unit.reread([...ids], (sql) => showStandIns(sql, standIns));
  unit.start(withholdingAggregate, await unit.newId(), {
    type: 'TextsWithheld',
    data: { playerId, standIns },
  });
}

/** With each text as it was typed, which only an admin may see. */
export async function showMentions({ sql }: Records, mentions: readonly Mention[]): Promise<MentionView[]> {
  const { rows: keys } = await sql.query<NumberedKey>(NUMBERED_KEYS);
  const { rows: events } = await sql.query<Pick<LogEntry, 'position' | 'data'>>(
    'SELECT position, data FROM log.events WHERE position = ANY ($1)',
    [mentions.map(({ position }) => position)],
  );
  const texts = new Map(events.map(({ position, data }) => [position, textsIn(data)]));
  return mentions.map((mention) => {
    const text =
      'path' in mention
        ? texts.get(mention.position)?.find(({ path }) => path === mention.path)?.text
        : keys.find(({ key }) => key === mention.key)?.name;
    return { position: mention.position, text: text ?? '' };
  });
}
