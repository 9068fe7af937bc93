import { namedIn } from './named-in';

const isNamed = namedIn(['Zoë van Black', 'zed'], ['Cilla Black', 'Zoë', 'Bob']);

it.each([
  ['zoe  VAN black potted it', true],
  ["It was Zoë's turn", true],
  ['Black conceded', true],
  ['ask ZED', true],
  ['Cilla Black saw Black foul', true],
  ['It was the black', false],
  ['Cilla Black conceded', false],
  ['Van parked; Bob was amazed', false],
])('%s: %s', (text, expected) => expect(isNamed(text)).toBe(expected));
