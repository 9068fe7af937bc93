import { namedIn } from './named-in';

it.each([
  ['Zoë van Black', "It was zoe's turn", true],
  ['Zoë van Black', 'It was the black', true],
  ['Zoë van Black', 'The van was late', false],
  ['Zoë van Black', 'A blackout', false],
  ['Jo Quarrington', 'JO showed her printout', true],
  ['Dee de Vries', 'ask dee', true],
  ['Dee De Vries', 'Coupe de France', false],
  ['de Vries', 'Coupe de France', false],
  ['Al Reed', 'al slid', true],
  ['Anh Le', 'Le conceded', true],
  ["A. O'Neil (2)", 'A foul in frame 2', false],
  ["A. O'Neil (2)", 'O’Neil’s cue', true],
  ['J K', 'j.k. left', true],
  ['Ann Smith-Jones', 'lane-jones', true],
  ['王 伟', '王先生迟到了', true],
  ['???', 'Any reason', false],
])('%s in "%s": %s', (name, text, expected) => expect(namedIn([name])(text)).toBe(expected));
