import { hash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { scratchFolder } from '../support/postgres';
import { ROOT, Scorebook } from '../support/scorebook';

const MIGRATION = path.join(ROOT, 'prisma/migrations/0012_withholding/migration.sql');

it('withholds every reason at the `reasonsAt` of a stored erasure, after a restore or an upgrade', async () => {
  const book = await Scorebook.empty();
  const send = async (name: string, body: object) =>
    JSON.parse(await book.output('send', name, JSON.stringify(body)));
  const { player, receipt } = await send('RegisterPlayer', { name: 'Vera' });
  await send('RenamePlayer', { player: 'Vera', name: 'Vee', reason: 'Vera said "Vee", with a \\' });
  const file = path.join(scratchFolder(), 'club.backup');
  await book.output('backup', file);
  const data = { number: 1, reasonsAt: [receipt.position + 1] };
  const erasure = {
    stream_id: player.id,
    type: 'PlayerErased',
    schema_version: 1,
    data,
    occurred_at: new Date(),
  };
  const kept = fs.readFileSync(file, 'utf8').replace(/^{"(digest|sha256)".*\n/gm, '');
  const lines = `${kept}{"section":"erased-later"}\n${JSON.stringify(erasure)}\n`;
  fs.writeFileSync(file, `${lines}{"sha256":"${hash('sha256', lines)}"}\n`);

  const copy = await Scorebook.empty();
  const reasons = () =>
    copy.sql("SELECT data ->> 'reason' AS reason FROM internal.shown_events WHERE position = 2");
  await copy.output('restore', file);
  expect(await reasons()).toEqual([{ reason: 'withheld, since it names an erased player' }]);
  await copy.sql('TRUNCATE internal.withheld_events');
  await copy.sql(/^INSERT[^;]+/m.exec(fs.readFileSync(MIGRATION, 'utf8'))[0]);
  await copy.output('verify');
});
