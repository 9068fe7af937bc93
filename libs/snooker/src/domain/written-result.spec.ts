import { refusal } from './frame.testing';
import { breaksFit, checkCount, doubtAbout, parseFrames } from './written-result';

describe('a written result', () => {
  it.each([
    '0-121(64,57); 66-62',
    '0-121(64,57),66-62',
    '0-121(64,57) \r\n66-62\r\n',
    '0-\n121\n(64\n57)\n66-62',
    '0 – 121 (64, 57), 66 — 62',
    ' 0-121 ( 64 57 ) ;\n66\u00a0-\u00a062; ',
    '000−121(64 , 57);;66-62',
  ])('reads %j', (text) => {
    expect(parseFrames(text)).toEqual([
      { scores: [0, 121], breaks: [[], [64, 57]] },
      { scores: [66, 62], breaks: [[], []] },
    ]);
  });

  it('reads breaks on both sides', () => {
    expect(parseFrames('60(60)-71(30,41)')).toEqual([{ scores: [60, 71], breaks: [[60], [30, 41]] }]);
  });

  it.each(['159(155)-0', '20-19', '19-20', '12-3; 60-40'])('accepts %s', (text) => {
    expect(parseFrames(text)).toHaveLength(text.split(';').length);
  });

  it.each([
    ['72-31; 60-60', 'Frame 2 ("60-60"): a frame cannot end level'],
    ['160(156)-0', 'Frame 1 ("160(156)-0"): a break of 156 is not possible'],
    ['72(0)-31', 'a break of 0 is not possible'],
    ['77(79)-21', '79 in breaks is more than the score of 77'],
    ['21-100(50,51)', '101 in breaks is more than the score of 100'],
    ['3-1', 'probably a count of frames'],
    ['2-2', 'probably a count of frames'],
    ['19-18;', 'probably a count of frames'],
    ['-7-60', 'below the 0 that the player started on'],
    ['72-31; w/o', 'Frame 2 ("w/o"): this is not a score'],
    ['72-31 60-40', 'this is not a score'],
    ['72(50-31', 'this is not a score'],
    ['72()-31', 'this is not a score'],
    ['72.5-31', 'this is not a score'],
    ['7231-0', 'this is not a score'],
    [' ; ', 'No frame is given'],
  ])('refuses %j', (text, saying) => {
    expect(() => parseFrames(text)).toThrow(refusal('invalid-result', saying));
  });

  it('measures breaks against the score less the handicap', () => {
    expect(parseFrames('71(50)-30', [21, 0])).toEqual([{ scores: [71, 30], breaks: [[50], []] }]);
    expect(() => parseFrames('70(50)-30', [21, 0])).toThrow(
      refusal('invalid-result', 'less the handicap of 21'),
    );
    expect(parseFrames('30-46(60)', [0, -14])).toEqual([{ scores: [30, 46], breaks: [[], [60]] }]);
  });

  it('takes a score below 0 from a player who started there', () => {
    expect(parseFrames('-7-60; 60--3', [-14, -14]).map((frame) => frame.scores)).toEqual([
      [-7, 60],
      [60, -3],
    ]);
  });

  it('holds at most 199 frames', () => {
    expect(parseFrames('60-40;'.repeat(199))).toHaveLength(199);
    expect(() => parseFrames('60-40;'.repeat(200))).toThrow(expect.objectContaining({ status: 413 }));
  });

  it('quotes only the start of a long mistake', () => {
    expect(() => parseFrames('('.repeat(100_000))).toThrow(
      refusal('invalid-result', `("${'('.repeat(40)}…")`),
    );
  });
});

describe('a count of frames', () => {
  it('has from 1 to 199 of them', () => {
    expect(() => checkCount([100, 99])).not.toThrow();
    expect(() => checkCount([0, 0])).toThrow(refusal('invalid-result', '0-0'));
    expect(() => checkCount([100, 100])).toThrow(expect.objectContaining({ status: 413 }));
  });
});

describe('an unlikely score', () => {
  it.each([
    ['999-0', 'Frame 1 ("999-0") is unlikely: 999 points'],
    ['72-31; 110-90', 'Frame 2 ("110-90") is unlikely: 200 points'],
    ['150(147)-140(140)', 'its breaks come to 287'],
    ['80(80)-81(76)', 'its breaks come to 156'],
    ['3-1; 2-0', 'a count of frames'],
  ])('is found in %s', (text, saying) => {
    expect(doubtAbout(parseFrames(text))).toContain(saying);
  });

  it('is not one that is merely rare, or that handicaps explain', () => {
    expect(doubtAbout(parseFrames('159(155)-0; 97-96(74); 20-3'))).toBeNull();
    expect(doubtAbout(parseFrames('150-140', [90, 80]), [90, 80])).toBeNull();
  });
});

describe('breaks whose frame is not known', () => {
  it.each([
    ['60-20', [60], true],
    ['60-20', [61], false],
    ['60(50)-20', [50, 10], true],
    ['60(50)-20', [40], false],
    ['60(50)-20', [50, 50], false],
    ['60-20; 45-70', [50, 40], true],
    ['60-20; 30-70', [50, 40], false],
    ['90-20; 90-20', [50, 50, 50], false],
    ['100-20; 60-20', [60, 50, 50], true],
  ])('beside %s, as %j for the first player, fit: %s', (text, breaks, fits) => {
    expect(breaksFit(parseFrames(text), 0, breaks)).toBe(fits);
  });

  it('are measured against the score less the handicap', () => {
    expect(breaksFit(parseFrames('60-20'), 0, [50], [14, 0])).toBe(false);
  });
});
