import { LRUCache } from 'lru-cache';
import { isRecord, referencesIn, type LakeDocument } from './document';

const INDEXES_KEPT = 32;

export const compareIds = (a: LakeDocument, b: LakeDocument) => (a._id < b._id ? -1 : 1);

function valueAt(document: LakeDocument | undefined, names: string[]): string | undefined {
  const value = names.reduce<unknown>((parent, name) => (isRecord(parent) ? parent[name] : null), document);
  return typeof value === 'string' ? value : undefined;
}

/** Adds, replaces or removes the document with this id, in a list in id order. */
function placeIn(list: LakeDocument[], id: string, document: LakeDocument | undefined): void {
  let [low, high] = [0, list.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((list[middle]?._id ?? id) < id) low = middle + 1;
    else high = middle;
  }
  list.splice(low, list[low]?._id === id ? 1 : 0, ...(document ? [document] : []));
}

/** The documents of one perspective. Every list is in id order. An index is built on first use, and then kept up to date. */
export class View {
  readonly #byId: Map<string, LakeDocument>;
  readonly #byField = new LRUCache<string, Map<string, LakeDocument[]>>({ max: INDEXES_KEPT });
  #all: LakeDocument[] | undefined;
  #referrers: Map<string, Set<string>> | undefined;

  constructor(documents: Iterable<[string, LakeDocument]> = []) {
    this.#byId = new Map(documents);
  }

  get(id: string): LakeDocument | undefined {
    return this.#byId.get(id);
  }

  all(): LakeDocument[] {
    return (this.#all ??= [...this.#byId.values()].sort(compareIds));
  }

  /** The documents with this string at a dotted path, such as `slug.current`. */
  withValue(field: string, value: string): LakeDocument[] {
    if (field === '_id') return this.#existing([value]);
    const index = this.#byField.get(field) ?? this.#indexField(field);
    return index.get(value) ?? [];
  }

  referringTo(id: string): LakeDocument[] {
    this.indexReferrers();
    return this.#existing([...(this.#referrers?.get(id) ?? [])].sort());
  }

  indexReferrers(): void {
    if (this.#referrers) return;
    this.#referrers = new Map();
    for (const document of this.#byId.values()) this.#indexReferences(document);
  }

  put(id: string, document: LakeDocument | undefined): void {
    if (this.#referrers) {
      for (const { target } of referencesIn(this.get(id))) this.#referrers.get(target)?.delete(id);
      if (document) this.#indexReferences(document);
    }
    for (const [field, index] of this.#byField) {
      const [before, after] = [this.get(id), document].map((each) => valueAt(each, field.split('.')));
      for (const value of new Set([before, after])) {
        if (value === undefined) continue;
        const group = index.get(value) ?? [];
        placeIn(group, id, value === after ? document : undefined);
        if (group.length > 0) index.set(value, group);
        else index.delete(value);
      }
    }
    if (this.#all) placeIn(this.#all, id, document);
    if (document) this.#byId.set(id, document);
    else this.#byId.delete(id);
  }

  forgetIndexes(): void {
    this.#byField.clear();
    this.#referrers = undefined;
  }

  copy(): View {
    return new View(this.#byId);
  }

  #existing(ids: string[]): LakeDocument[] {
    return ids.map((id) => this.get(id)).filter((document) => document !== undefined);
  }

  #indexField(field: string) {
    const names = field.split('.');
    const index = new Map<string, LakeDocument[]>();
    for (const document of this.all()) {
      const value = valueAt(document, names);
      if (value === undefined) continue;
      const group = index.get(value);
      if (group) group.push(document);
      else index.set(value, [document]);
    }
    this.#byField.set(field, index);
    return index;
  }

  #indexReferences(document: LakeDocument): void {
    for (const { target } of referencesIn(document)) {
      this.#referrers?.set(target, (this.#referrers.get(target) ?? new Set<string>()).add(document._id));
    }
  }
}
