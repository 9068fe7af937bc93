import type { ComponentChildren } from 'preact';
import { Page } from '../shell/page';
import { isAdmin, role } from './caller';
import { SignInPage } from './sign-in-page';

export function ForAdmins({ children }: { children: ComponentChildren }) {
  if (isAdmin()) return <>{children}</>;
  if (!role()) return <SignInPage why="This page needs an admin's key." />;
  return (
    <Page title="For admins" lead="Your key is not an admin's." narrow>
      <p>
        <a href="/sign-in">Sign out</a> and enter one to use this page.
      </p>
    </Page>
  );
}
