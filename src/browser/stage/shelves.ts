interface Shelf {
  readonly y: number;
  readonly height: number;
  used: number;
}

/** Packs boxes into rows. It wastes least when the tallest come first. */
export class Shelves {
  /** How far down the rows reach. */
  bottom = 0;
  private readonly rows: Shelf[] = [];

  constructor(
    private readonly width: number,
    public height: number,
  ) {}

  /** The top left corner for a box, or `undefined` if there is no room. */
  place(width: number, height: number): { x: number; y: number } | undefined {
    let row = this.rows.find((each) => height <= each.height && each.used + width <= this.width);
    if (!row) {
      if (width > this.width || this.bottom + height > this.height) return undefined;
      row = { y: this.bottom, height, used: 0 };
      this.rows.push(row);
      this.bottom += height;
    }
    row.used += width;
    return { x: row.used - width, y: row.y };
  }
}
