import type { ComponentChildren } from 'preact';
import { Page } from '../shell/page';
import { mayScore, role } from './caller';
import { SignInPage } from './sign-in-page';

export function ForScorers({ children }: { children: ComponentChildren }) {
  if (mayScore()) return <>{children}</>;
  if (!role()) return <SignInPage why="Recording play needs a scorer's key." />;
  return (
    <Page title="For scorers" lead="Your key is not a scorer's." narrow>
      <p>
        <a href="/sign-in">Sign out</a> and enter a scorer's key to use this page.
      </p>
    </Page>
  );
}
