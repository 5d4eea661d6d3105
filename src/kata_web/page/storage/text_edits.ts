export interface Edit {
    from: number;
    to: number;
    insert: string;
}

/** The smallest single replacement that turns one text into the other. */
export function editBetween(before: string, after: string): Edit {
    const shorter = Math.min(before.length, after.length);
    let from = 0;
    while (from < shorter && before[from] === after[from]) {
        ++from;
    }
    let sameAtEnd = 0;
    while (from + sameAtEnd < shorter && before.at(-1 - sameAtEnd) === after.at(-1 - sameAtEnd)) {
        ++sameAtEnd;
    }
    return { from, to: before.length - sameAtEnd, insert: after.slice(from, after.length - sameAtEnd) };
}

/** Joins two versions of one text. Gives undefined if both have changed the same part of it. */
export function merge(base: string, ours: string, theirs: string): string | undefined {
    const [our, their] = [editBetween(base, ours), editBetween(base, theirs)];
    const [first, second] = their.to <= our.from ? [their, our] : [our, their];
    if (first.to > second.from) {
        return undefined;
    }
    const between = base.slice(first.to, second.from);
    return base.slice(0, first.from) + first.insert + between + second.insert + base.slice(second.to);
}
