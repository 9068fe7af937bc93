import { useLocation } from 'preact-iso/router';
import { useState } from 'preact/hooks';
import { messageOf } from '../api/failures';
import { Page } from '../shell/page';
import { Field } from '../widgets/field';
import { keyName, member, role, signIn } from './caller';
import { keepKey } from './key';

/** It records nothing, so a visitor is spared the script of a `Form`. */
export function SignInPage({ why = 'Enter your key once, and this browser will remember it.' }) {
  const { path, route } = useLocation();
  const [trouble, setTrouble] = useState('');
  function submit(event: Event & { currentTarget: HTMLFormElement }) {
    event.preventDefault();
    setTrouble('');
    // A whole sign-in link may be pasted.
    signIn((new FormData(event.currentTarget).get('key') as string).trim().replace(/.*#key=/, '')).then(
      () => path === '/sign-in' && route(member() ? '/me' : '/', true),
      (failure: unknown) => setTrouble(messageOf(failure)),
    );
  }
  if (role())
    return (
      <Page title="Signed in" narrow>
        <div class="card stack">
          <p>
            This browser holds the key <strong>{keyName()}</strong>,{' '}
            {member() ? 'which stands for' : 'with the role'} <strong>{member()?.player ?? role()}</strong>.
          </p>
          <div class="row">
            <button class="button" onClick={() => keepKey(null)}>
              Sign out
            </button>
          </div>
        </div>
      </Page>
    );
  return (
    <Page title="Sign in" lead={why} narrow>
      <div class="card stack">
        <form class="stack" onSubmit={submit}>
          <Field label="Key" name="key" type="password" autocomplete="current-password" required />
          {trouble && (
            <p class="notice bad" role="alert">
              {trouble}
            </p>
          )}
          <div class="row">
            <button class="button primary">Sign in</button>
          </div>
        </form>
        <p class="hint">
          A captain opens the link that they were sent, or pastes it here. An admin makes all keys.
        </p>
      </div>
    </Page>
  );
}
