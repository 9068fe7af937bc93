// The Merkle tree of RFC 6962, section 2.1. A proof is a list of spans; whoever makes one hashes them, and whoever
// checks one learns from them on which side each hash goes.

import type { Hex, Sha256 } from './bytes';

/** So many leaves, from an index. It is whole if their number is a power of two. */
export interface Span {
  start: number;
  leaves: number;
}

export interface Subtree extends Span {
  hash: Hex;
}

export interface Tree {
  size: number;
  root: Hex;
}

export const leafHash = (leaf: Hex, sha256: Sha256): Hex => sha256(`00${leaf}`);
const nodeHash = (left: Hex, right: Hex, sha256: Sha256): Hex => sha256(`01${left}${right}`);

export const endOf = ({ start, leaves }: Span): number => start + leaves;

/** The left half has the largest power of two that leaves something for the right. */
function halvesOf({ start, leaves }: Span): [Span, Span] {
  let left = 1;
  while (left * 2 < leaves) left *= 2;
  return [
    { start, leaves: left },
    { start: start + left, leaves: leaves - left },
  ];
}

/** The whole subtrees that make up a node's span, from the left. */
export function wholeSpansIn(span: Span): Span[] {
  if (span.leaves < 2) return span.leaves === 0 ? [] : [span];
  const [left, right] = halvesOf(span);
  return left.leaves === right.leaves ? [span] : [left, ...wholeSpansIn(right)];
}

/** The hash of a span, from those of `wholeSpansIn` it. */
export function joined(hashes: readonly Hex[], sha256: Sha256): Hex {
  return hashes.length === 0
    ? sha256('')
    : hashes.reduceRight((right, left) => nodeHash(left, right, sha256));
}

/** The right edge of a tree, which is all that it takes to add to it. */
export class GrowingTree implements Tree {
  constructor(
    private readonly sha256: Sha256,
    private readonly edge: Subtree[] = [],
  ) {}

  get size(): number {
    const last = this.edge.at(-1);
    return last ? endOf(last) : 0;
  }

  get root(): Hex {
    return joined(
      this.edge.map(({ hash }) => hash),
      this.sha256,
    );
  }

  /** `onWhole` is given each subtree that the leaf completes. */
  add(leaf: Hex, onWhole?: (subtree: Subtree) => void): this {
    const { edge, sha256 } = this;
    let right = { start: this.size, leaves: 1, hash: leafHash(leaf, sha256) };
    while (edge.at(-1)?.leaves === right.leaves) {
      const left = edge.pop() as Subtree;
      right = { start: left.start, leaves: 2 * left.leaves, hash: nodeHash(left.hash, right.hash, sha256) };
      onWhole?.(right);
    }
    edge.push(right);
    return this;
  }
}

/** Goes down from the root towards a leaf until it has arrived. Gives where, and the siblings passed, the lowest first. */
function descend(size: number, index: number, hasArrived: (span: Span) => boolean): [Span, Span[]] {
  const siblings: Span[] = [];
  let span = { start: 0, leaves: size };
  while (!hasArrived(span)) {
    const [left, right] = halvesOf(span);
    siblings.unshift(index < right.start ? right : left);
    span = index < right.start ? left : right;
  }
  return [span, siblings];
}

/** Section 2.1.1. The index must be in the tree. */
export const inclusionSpans = (index: number, size: number): Span[] =>
  descend(size, index, ({ leaves }) => leaves === 1)[1];

/** Section 2.1.2. `from` must be at most `to`. */
export function consistencySpans(from: number, to: number): Span[] {
  if (from === 0) return [];
  const [last, siblings] = descend(to, from - 1, (span) => endOf(span) === from);
  return last.start === 0 ? siblings : [last, ...siblings];
}

export function includes(
  tree: Tree,
  index: number,
  leaf: Hex,
  proof: readonly Hex[],
  sha256: Sha256,
): boolean {
  if (index >= tree.size) return false;
  const spans = inclusionSpans(index, tree.size);
  const root = proof.reduce(
    (below, hash, step) =>
      (spans[step]?.start ?? 0) > index ? nodeHash(below, hash, sha256) : nodeHash(hash, below, sha256),
    leafHash(leaf, sha256),
  );
  return proof.length === spans.length && root === tree.root;
}

/** Whether the later tree begins with all the leaves of the earlier. */
export function extendsTree(later: Tree, earlier: Tree, proof: readonly Hex[], sha256: Sha256): boolean {
  if (later.size < earlier.size) return false;
  const spans = consistencySpans(earlier.size, later.size);
  if (proof.length !== spans.length) return false;
  if (earlier.size === 0) return earlier.root === joined([], sha256);
  let [before, after] = [earlier.root, earlier.root];
  for (const [step, span] of spans.entries()) {
    const hash = proof[step] as Hex;
    if (endOf(span) === earlier.size) [before, after] = [hash, hash];
    else if (span.start >= earlier.size) after = nodeHash(after, hash, sha256);
    else [before, after] = [nodeHash(hash, before, sha256), nodeHash(hash, after, sha256)];
  }
  return before === earlier.root && after === later.root;
}
