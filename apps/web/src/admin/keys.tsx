import { useState } from 'preact/hooks';
import { api, within } from '../api/client';
import type { Schemas } from '../api/types';
import { keyName } from '../session/caller';
import { Card } from '../widgets/card';
import { DialogButton } from '../widgets/dialog';
import { Field, Select } from '../widgets/field';
import { type Entered, Form } from '../widgets/form';
import { FormButton } from '../widgets/form-button';
import { Loaded } from '../widgets/loaded';
import { PlayerField } from '../widgets/player-field';
import { capitalised, counted, moment } from '../widgets/wording';
import { SignInCode } from './sign-in-code';
import { changeWith, usePolled } from './upkeep';

type Key = Schemas['KeyView'];

const ROLES: Record<Key['role'], string> = {
  scorer: 'Scorer: records play',
  viewer: 'Viewer: only reads',
  member: 'Member: stands for one player',
  admin: 'Admin: corrects and manages',
};

export function Keys() {
  const keys = usePolled('/v1/keys');
  return (
    <Card
      title="Keys"
      aside={
        <DialogButton label="New key…" title="A new key">
          {() => <NewKey />}
        </DialogButton>
      }
    >
      <p class="hint">
        Give each tablet, television and person a key of their own. The log says which recorded what.
      </p>
      <Loaded asked={keys}>
        {({ items }) => {
          const revoked = items.filter(({ revokedAt }) => revokedAt);
          return (
            <>
              <KeyList keys={items.filter(({ revokedAt }) => !revokedAt)} />
              {revoked.length > 0 && (
                <details>
                  <summary>{counted(revoked.length, 'revoked key')}</summary>
                  <KeyList keys={revoked} />
                </details>
              )}
            </>
          );
        }}
      </Loaded>
    </Card>
  );
}

const revoke = (name: string) =>
  changeWith(api.DELETE('/v1/keys/{name}', { params: { path: { name } }, signal: within() }));

const resume = (name: string) =>
  changeWith(api.POST('/v1/keys/{name}/resume', { params: { path: { name } }, signal: within() }));

const KeyList = ({ keys }: { keys: Key[] }) => (
  <ul class="entries">
    {keys.map(({ name, role, player, createdAt, revokedAt, paused }) => (
      <li key={name}>
        <div>
          <a href={`/audit?key=${encodeURIComponent(name)}`}>{name}</a> {player}
          <p class="hint">
            {paused && !revokedAt && <span class="badge">Paused</span>} {capitalised(role)} ·{' '}
            {revokedAt ? `revoked ${moment(revokedAt)}` : `made ${moment(createdAt)}`}
          </p>
        </div>
        {paused && !revokedAt && (
          <FormButton label="Resume…" title={`Resume ${name}`} action="Resume" onSubmit={() => resume(name)}>
            <p>It came from a backup. If it was revoked after that was made, revoke it again instead.</p>
          </FormButton>
        )}
        {name === keyName() ? (
          <span class="badge good">Yours</span>
        ) : (
          !revokedAt && (
            <FormButton
              label="Revoke…"
              title={`Revoke ${name}`}
              action="Revoke"
              danger
              onSubmit={() => revoke(name)}
            >
              <p>Whoever holds it is signed out, for good. What it recorded stays.</p>
            </FormButton>
          )
        )}
      </li>
    ))}
  </ul>
);

function NewKey() {
  const [made, setMade] = useState<Schemas['NewKeyView']>();
  const [role, setRole] = useState<Key['role']>('scorer');
  if (made) return <SignInCode made={made} />;
  async function make(entered: Entered) {
    const body = { role, name: entered.given('name'), player: entered.given('player') };
    setMade(await changeWith(api.POST('/v1/keys', { body, signal: within() })));
  }
  return (
    <Form action="Make the key" onSubmit={make}>
      <Select
        label="Role"
        value={role}
        onInput={({ currentTarget }) => setRole(currentTarget.value as Key['role'])}
      >
        {Object.entries(ROLES).map(([role, words]) => (
          <option key={role} value={role}>
            {words}
          </option>
        ))}
      </Select>
      {role === 'member' ? (
        <PlayerField label="Player" name="player" required />
      ) : (
        <Field
          label="Name"
          name="name"
          required
          maxLength={100}
          hint="Like table-1. It stays in the log for good, so leave people's names out."
        />
      )}
    </Form>
  );
}
