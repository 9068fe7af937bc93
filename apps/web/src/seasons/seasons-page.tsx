import { isAdmin } from '../session/caller';
import { Page } from '../shell/page';
import { useGiven } from '../widgets/filters';
import { Tabs } from '../widgets/tabs';
import { ClubAwards, DefineAwardButton } from './club-awards';
import { RollOfHonour } from './roll-of-honour';
import { DefineSeasonButton, SeasonList } from './season-list';
import './seasons.css';

const SEASONS = {
  name: 'Seasons',
  title: 'Seasons',
  href: '/seasons',
  Shown: SeasonList,
  Action: DefineSeasonButton,
};

const VIEWS = [
  SEASONS,
  {
    name: 'Roll of honour',
    title: 'Roll of honour',
    href: '/seasons?view=honours',
    Shown: RollOfHonour,
    Action: undefined,
  },
  {
    name: 'Awards',
    title: 'Awards on offer',
    href: '/seasons?view=awards',
    Shown: ClubAwards,
    Action: DefineAwardButton,
  },
];

export function SeasonsPage() {
  const { view = '' } = useGiven('view');
  const { name, title, Shown, Action } =
    VIEWS.find(({ href }) => href === `/seasons?view=${view}`) ?? SEASONS;
  return (
    <Page title={title} actions={isAdmin() && Action && <Action />}>
      <div class="unprinted">
        <Tabs label="Seasons and awards" current={name} tabs={VIEWS.map(({ name, href }) => [name, href])} />
      </div>
      <Shown />
    </Page>
  );
}
