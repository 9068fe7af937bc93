const NAME = /^(?:(?:player|bowler)(?:'?s)?[ _]?)?(?:names?)?$|^(?:naam|speler|spieler|nom|joueur|nombre)$/i;

export const GIVEN_NAME = /^(?:(?:first|given|fore)[ _]?name|voornaam|vorname|prénom)$/i;
export const SURNAME = /^(?:(?:last|family|sur)[ _]?name|achternaam|nachname)$/i;
export const TOTAL =
  /^(?:(?:total|final|game|scratch)[ _]?)?(?:total|score|pins|scratch)$|^(?:totaal|tot\.?)$/i;
export const ROLLS = /^(?:roll|ball|throw|frame|bonus|extra|fill)/i;
export const ASIDE =
  /^(?:lane|team|club|date|game|handicap|hdcp|hcp|average|avg|rank|place|pos(?:ition)?|id|notes?|comments?|remarks?)$/i;
/** What every line of one game has in common. */
export const OF_THE_GAME = /^(?:date|game)$/i;

export const headingOf = (cell: string): string => cell.normalize('NFKC').replace(/:$/, '');
export const isNameHeading = (cell: string): boolean => cell !== '' && NAME.test(headingOf(cell));
