import { sha256 } from '../cryptography';
import { GrowingTree, consistencySpans, extendsTree, includes, inclusionSpans } from './tree';

// Certificate Transparency's test vectors, as published in transparency-dev/merkle.
const LEAVES = [
  '',
  '00',
  '10',
  '2021',
  '3031',
  '40414243',
  '5051525354555657',
  '606162636465666768696a6b6c6d6e6f',
];
const ROOTS = [
  'e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855',
  '6e340b9cffb37a989ca544e6bb780a2c78901d3fb33738768511a30617afa01d',
  'fac54203e7cc696cf0dfcb42c92a1d9dbaf70ad9e621f4bd8d98662f00e3c125',
  'aeb6bcfe274b70a14fb067a5e5578264db0fa9b51af5e0ba159158f329e06e77',
  'd37ee418976dd95753c1c73862b9398fa2a2cf9b4ff0fdfe8b30cd95209614b7',
  '4e3bbb1f7b478dcfe71fb631631519a3bca12c9aefca1612bfce4c13a86264d4',
  '76e67dadbcdf1e10e1b74ddc608abd2f98dfb16fbce75277b5232a127f2087ef',
  'ddb89be403809e325750d3d263cd78929c2942b7942a34b77e122c9594a74c8c',
  '5dc9da79a70659a9ad559cb701ded9a2ab9d823aad2f4960cfe370eff4604328',
];
// Named as in the example of RFC 6962, section 2.1.3, whose tree has the first seven leaves.
const NODES = {
  b: '96a296d224f285c67bee93c30f8a309157f0daa35dc5b87e410b78630a09cfc7',
  c: '0298d122906dcfc10892cb53a73992fc5b9f493ea4c9badb27b791b4127a7fe7',
  d: '07506a85fd9dd2f120eb694f86011e5bb4662e5c415a62917033d4a9624487e7',
  f: '4271a26be0d8a84f0bd54c8c302e7cb3a3b5d1fa6780a40bcce2873477dab658',
  g: ROOTS[2],
  h: '5f083f0a1a33ca076a95279832580db3e0ef4584bdff1f54c8a360f50de3031e',
  i: '0ebc5d3437fbe2db158b9f126a1d118e308181031d0a949f8dededebc558ef6a',
  j: 'b08693ec2e721597130641e8211e7eedccb4c26413963eee6c1e2ed16ffb1a5f',
  k: ROOTS[4],
  l: sha256(
    '010ebc5d3437fbe2db158b9f126a1d118e308181031d0a949f8dededebc558ef6a' +
      'b08693ec2e721597130641e8211e7eedccb4c26413963eee6c1e2ed16ffb1a5f',
  ),
};

const treeOf = (leaves) => leaves.reduce((tree, leaf) => tree.add(leaf), new GrowingTree(sha256));
const hashesOf = (spans, all = LEAVES) =>
  spans.map(({ start, leaves }) => treeOf(all.slice(start, start + leaves)).root);
const named = (names) => [...names].map((name) => NODES[name]);

it.each(ROOTS.map((root, size) => [size, root]))('has the published root for %i leaves', (size, root) => {
  expect(treeOf(LEAVES.slice(0, size)).root).toBe(root);
});

it.each([
  [0, 'bhl'],
  [3, 'cgl'],
  [4, 'fjk'],
  [6, 'ik'],
])('proves leaf %i of seven by %s', (index, path) => {
  expect(hashesOf(inclusionSpans(index, 7))).toEqual(named(path));
});

it.each([
  [3, 'cdgl'],
  [4, 'l'],
  [6, 'ijk'],
  [7, ''],
  [0, ''],
])('proves that seven leaves extend %i by "%s"', (from, path) => {
  expect(hashesOf(consistencySpans(from, 7))).toEqual(named(path));
});

it('takes every true proof in trees of up to 20 leaves, and none that is altered', () => {
  const leaves = Array.from({ length: 20 }, (_, index) => sha256('00'.repeat(index)));
  const other = sha256('ff');
  const altered = (proof) => [
    [...proof, other],
    ...proof.flatMap((_, step) => [proof.with(step, other), proof.toSpliced(step, 1)]),
  ];
  for (let size = 1; size <= leaves.length; size++) {
    const tree = treeOf(leaves.slice(0, size));
    for (let index = 0; index < size; index++) {
      const path = hashesOf(inclusionSpans(index, size), leaves);
      expect(
        [path, ...altered(path)].filter((each) => includes(tree, index, leaves[index], each, sha256)),
      ).toEqual([path]);
      expect(includes(tree, index + 1, leaves[index], path, sha256)).toBe(false);

      const [earlier, fork] = [
        treeOf(leaves.slice(0, index + 1)),
        treeOf([...leaves.slice(0, index), other]),
      ];
      const proof = hashesOf(consistencySpans(index + 1, size), leaves);
      expect([proof, ...altered(proof)].filter((each) => extendsTree(tree, earlier, each, sha256))).toEqual([
        proof,
      ]);
      expect(extendsTree(tree, fork, proof, sha256)).toBe(false);
    }
  }
});
