import { FILTER_NAMES } from '../filters'

/** A tool's newest revision starts at its slot, and a different live one this far after. */
export const WIDTH = FILTER_NAMES.length
/** In the first cell of a side that the tool does not have. */
export const NO_SIDE = -1

/** For each revision and filter, the id of its set of values. One flat array, which is read far quicker than objects. */
export class SideTable {
  cells = new Int32Array(0)
  private used = 0

  newSlot(): number {
    this.used += 2 * WIDTH
    if (this.used > this.cells.length) {
      const grown = new Int32Array(2 * this.used)
      grown.set(this.cells)
      this.cells = grown
    }
    return this.used - 2 * WIDTH
  }

  write(slot: number, [newest = [], live = [NO_SIDE]]: number[][]): void {
    this.cells.set(newest, slot)
    this.cells.set(live, slot + WIDTH)
  }
}
