import type { ComponentChildren } from 'preact';
import { Page } from '../shell/page';
import { isAdmin, mayScore, mayView, role } from './caller';
import { SignInPage } from './sign-in-page';

const onlyFor = (isAllowed: () => boolean, title: string, whose: string) =>
  function Gate({ children }: { children: ComponentChildren }) {
    if (isAllowed()) return <>{children}</>;
    if (!role()) return <SignInPage why={`This page needs ${whose} key.`} />;
    return (
      <Page title={title} lead={`Your key is not ${whose}.`} narrow>
        <p>
          <a href="/sign-in">Sign out</a> and enter one to use this page.
        </p>
      </Page>
    );
  };

export const ForAdmins = onlyFor(isAdmin, 'For admins', "an admin's");
export const ForScorers = onlyFor(mayScore, 'For scorers', "a scorer's");
export const ForViewers = onlyFor(mayView, 'For the club', "a viewer's");
