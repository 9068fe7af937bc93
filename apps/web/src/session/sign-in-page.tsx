import { useLocation } from 'preact-iso/router';
import { Page } from '../shell/page';
import { Field } from '../widgets/field';
import { Form } from '../widgets/form';
import { keyName, role, signIn } from './caller';
import { keepKey } from './key';

export function SignInPage({ why = 'Enter your key once, and this browser will remember it.' }) {
  const { path, route } = useLocation();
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
        <Form
          action="Sign in"
          onSubmit={async (entered) => {
            await signIn(entered.text('key'));
            if (path === '/sign-in') route('/', true);
          }}
        >
          <Field label="Key" name="key" type="password" autocomplete="current-password" required />
        </Form>
        <p class="hint">No key? Whoever runs Scorebook for your club can make one on the Admin page.</p>
      </div>
    </Page>
  );
}
