package dev.statespace.puzzles.tiles;

/**
 * Numbers the states of a group of tiles and the blank. <em>Places</em> are the cell of each tile,
 * the group's first lowest, in the frame's bits for a cell.
 *
 * <p>A <em>ranked</em> number is that of the {@linkplain Layouts layout}, then the rank of the
 * tiles' order in it. Ranking took most of a search's time, so on the 15-puzzle the usual state,
 * whose blank is in the largest region, has a <em>direct</em> number below those: its places.
 */
final class GroupStates {
  private static final int HALF_BITS = 12;
  private static final int HALF = (1 << HALF_BITS) - 1;

  /** With fewer cells, nearly all the direct numbers would be unused. */
  private static final int FEWEST_DIRECT_CELLS = 14;

  final Layouts layouts;
  private final int size;
  private final int bits;
  private final long placesMask;

  /** For each rank, four bits for each occupied cell in turn: which of the tiles is there. */
  private final int[] orders;

  private final int directCount;

  // For direct numbers: the cells of each half of the places, and the largest region beside them.
  private final char[] lowCells = new char[HALF + 1];
  private final char[] highCells = new char[HALF + 1];
  private final char[] largestRegions;

  GroupStates(Frame frame, int size) {
    this.size = size;
    bits = frame.bitsPerCell();
    placesMask = (1L << width()) - 1;
    layouts = new Layouts(frame, size);
    orders = allOrders(size);
    boolean direct =
        frame.cells() >= FEWEST_DIRECT_CELLS && frame.fitsOneWord() && width() <= 2 * HALF_BITS;
    directCount = direct ? 1 << width() : 0;
    largestRegions = new char[direct ? 1 << frame.cells() : 0];
    if (direct) {
      fillDirectTables();
    }
  }

  /** The bits that the places take. */
  int width() {
    return size * bits;
  }

  /** One more than the greatest number. */
  long count() {
    return directCount + (long) layouts.count() * orders.length;
  }

  int cellOf(long places, int tile) {
    return (int) (places >>> (bits * tile)) & ((1 << bits) - 1);
  }

  long moved(long places, int tile, int to) {
    return places ^ (long) (cellOf(places, tile) ^ to) << (bits * tile);
  }

  /** The state with the tiles at these places; any bits above them are ignored. */
  long stateOf(long places, int blank) {
    long own = places & placesMask;
    if (directCount > 0 && (largestRegion((int) own) >>> blank & 1) != 0) {
      return own;
    }
    return ranked(own, blank);
  }

  long placesOf(long state) {
    if (state < directCount) {
      return state;
    }
    int order = orders[(int) ((state - directCount) % orders.length)];
    long places = 0;
    for (int rest = layouts.occupied(layoutOf(state)); rest != 0; rest &= rest - 1) {
      places |= (long) Integer.numberOfTrailingZeros(rest) << (bits * (order & 15));
      order >>>= 4;
    }
    return places;
  }

  /** The cells where the blank may be. */
  int regionOf(long state) {
    return state < directCount ? largestRegion((int) state) : layouts.region(layoutOf(state));
  }

  private int layoutOf(long state) {
    return (int) ((state - directCount) / orders.length);
  }

  private int largestRegion(int places) {
    return largestRegions[lowCells[places & HALF] | highCells[places >>> HALF_BITS]];
  }

  /** A tile's digit in a rank says how many of the tiles before it lie in lower cells. */
  private long ranked(long places, int blank) {
    int occupied = 0;
    int rank = 0;
    for (int tile = 0; tile < size; tile++) {
      int cell = 1 << cellOf(places, tile);
      rank = rank * (tile + 1) + Integer.bitCount(occupied & (cell - 1));
      occupied |= cell;
    }
    return directCount + (long) layouts.numberOf(occupied, blank) * orders.length + rank;
  }

  private static int[] allOrders(int size) {
    int[] orders = {0};
    for (int tile = 0; tile < size; tile++) {
      int[] longer = new int[orders.length * (tile + 1)];
      for (int rank = 0; rank < longer.length; rank++) {
        int order = orders[rank / (tile + 1)];
        int shift = 4 * (rank % (tile + 1));
        int lower = (1 << shift) - 1;
        longer[rank] = (order & lower) | tile << shift | (order & ~lower) << 4;
      }
      orders = longer;
    }
    return orders;
  }

  private void fillDirectTables() {
    for (int half = 0; half <= HALF; half++) {
      for (int tile = 0; tile < size; tile++) {
        char[] cells = tile * bits < HALF_BITS ? lowCells : highCells;
        cells[half] |= (char) (1 << cellOf(half, tile % (HALF_BITS / bits)));
      }
    }
    for (int layout = 0; layout < layouts.count(); layout++) {
      int occupied = layouts.occupied(layout);
      if (Integer.bitCount(layouts.region(layout)) > Integer.bitCount(largestRegions[occupied])) {
        largestRegions[occupied] = (char) layouts.region(layout);
      }
    }
  }
}
