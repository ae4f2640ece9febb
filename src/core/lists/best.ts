/** The few items with the highest scores, best first. Of two equals, the earlier stays ahead. */
export class Best<Item extends { readonly score: number }> {
  readonly items: Item[] = [];

  constructor(readonly size: number) {}

  /** Asked first, so that no item is made for a score that would not be kept. */
  admits(score: number): boolean {
    return this.items.length < this.size || score > this.items[this.size - 1].score;
  }

  add(item: Item): void {
    const { items } = this;
    let rank = Math.min(items.length, this.size - 1);
    for (; rank > 0 && items[rank - 1].score < item.score; rank--) items[rank] = items[rank - 1];
    items[rank] = item;
  }
}
