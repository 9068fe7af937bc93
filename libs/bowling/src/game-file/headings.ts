const NAME = /^(?:(?:player|bowler)(?:'?s)?[ _]?)?(?:names?)?$|^(?:naam|speler|spieler|nom|joueur|nombre)$/i;

export const GIVEN_NAME = /^(?:(?:first|given|fore)[ _]?name|voornaam|vorname|prénom)$/i;
export const SURNAME = /^(?:(?:last|family|sur)[ _]?name|achternaam|nachname)$/i;
export const TOTAL =
  /^(?:(?:total|final|game|scratch)[ _]?)?(?:total|score|pins|scratch)$|^(?:totaal|tot\.?)$/i;
export const ROLLS = /^(?:roll|ball|throw|frame|bonus|extra|fill)/i;
export const HANDICAP =
  /^(?:player|bowler|game)?(?:handicap|hdcp|hdcap|hcap|hcp|hdc|hc|vorgabe)s?(?:pins|pergame|\d)?$/i;
export const SAYS_TOTAL = /tot|final/i;
export const SAYS_SCRATCH =
  /\bscr\b|scratch|\((?:no|ex|less|before|without|w\/o)[^)]*(?:handicap|hdcp|hcp|h\/c)/i;
/** What every line of one game has in common. */
export const OF_THE_GAME = /^(?:(?:(?:fixture|match|game)[ _]?)?date|game)$/i;
export const ASIDE = new RegExp(
  `^(?:lane|team|club|average|avg|rank|place|pos(?:ition)?|id|notes?|comments?|remarks?)$|${HANDICAP.source}|${OF_THE_GAME.source}`,
  'i',
);

export const headingOf = (cell: string): string => cell.normalize('NFKC').replace(/:$/, '');
export const isNameHeading = (cell: string): boolean => cell !== '' && NAME.test(headingOf(cell));
