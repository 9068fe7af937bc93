import { useLocation } from 'preact-iso/router';
import { useState } from 'preact/hooks';
import { messageOf } from '../api/failures';
import { Page } from '../shell/page';
import { Field } from '../widgets/field';
import { keyName, role, signIn } from './caller';
import { keepKey } from './key';

/** It records nothing, so a visitor is spared the script of a `Form`. */
export function SignInPage({ why = 'Enter your key once, and this browser will remember it.' }) {
  const { path, route } = useLocation();
  const [trouble, setTrouble] = useState('');
  function submit(event: Event & { currentTarget: HTMLFormElement }) {
    event.preventDefault();
    setTrouble('');
    signIn((new FormData(event.currentTarget).get('key') as string).trim()).then(
      () => path === '/sign-in' && route('/', true),
      (failure: unknown) => setTrouble(messageOf(failure)),
    );
  }
  if (role())
    return (
      <Page title="Signed in" narrow>
        <div class="card stack">
          <p>
            This browser holds the key <strong>{keyName()}</strong>, with the role <strong>{role()}</strong>.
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
        <p class="hint">No key? Whoever runs Scorebook for your club can make one on the Admin page.</p>
      </div>
    </Page>
  );
}
