package dev.statespace.internal.store;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A growing list of states, each with a cost and a link. A node's fields lie side by side, so that
 * reading it misses the cache once. It takes three words until a state or a cost needs more bits. A
 * wide state takes its cost's word, for as long as the costs fit in a byte each.
 */
public final class Nodes extends PagedList implements StateList {
  private static final int STATE = 0;
  private static final int LINK = 1;
  private static final int COST = 2;
  private static final int STATE_HIGH = 3;
  private static final int COST_LOW = 4;

  /** The calls of {@link #setLink}, so that a reader can tell that there has been none. */
  long linkChanges;

  private int[][] pages = {new int[0]};
  private int width = STATE_HIGH;

  /** Paged like the rows. */
  private byte @Nullable [][] smallCosts;

  /** An empty list. */
  public Nodes(Budget budget) {
    super(budget);
  }

  @Override
  public void add(long state) {
    int high = (int) (state >>> Integer.SIZE);
    if (high != 0 && width == STATE_HIGH && smallCosts == null) {
      makeRoomForHighs();
    }
    int id = extend();
    int[] page = pages[id >>> PAGE_BITS];
    int at = (id & PAGE_MASK) * width;
    page[at + STATE] = (int) state;
    if (width > STATE_HIGH) {
      page[at + STATE_HIGH] = high;
    } else if (smallCosts != null) {
      page[at + COST] = high;
    }
  }

  @Override
  public long get(int id) {
    int[] page = pages[id >>> PAGE_BITS];
    int at = (id & PAGE_MASK) * width;
    long low = Integer.toUnsignedLong(page[at + STATE]);
    int high =
        width > STATE_HIGH ? page[at + STATE_HIGH] : smallCosts != null ? page[at + COST] : 0;
    return (long) high << Integer.SIZE | low;
  }

  /** Appends a whole node. */
  public void add(long state, double cost, int link) {
    long bits = Double.doubleToRawLongBits(cost);
    if (width != STATE_HIGH
        || smallCosts != null
        || state >>> Integer.SIZE != 0
        || (int) bits != 0) {
      add(state);
      set(size() - 1, cost, link);
      return;
    }
    int id = extend();
    int[] page = pages[id >>> PAGE_BITS];
    int at = (id & PAGE_MASK) * STATE_HIGH;
    page[at + STATE] = (int) state;
    page[at + LINK] = link;
    page[at + COST] = (int) (bits >>> Integer.SIZE);
  }

  /** A node's cost. */
  public double cost(int id) {
    if (smallCosts != null) {
      return smallCosts[id >>> PAGE_BITS][id & PAGE_MASK] & 0xFF;
    }
    int[] page = pages[id >>> PAGE_BITS];
    int at = (id & PAGE_MASK) * width;
    long high = (long) page[at + COST] << Integer.SIZE;
    return Double.longBitsToDouble(
        width > COST_LOW ? high | Integer.toUnsignedLong(page[at + COST_LOW]) : high);
  }

  /** A node's link, whose meaning is its owner's. */
  public int link(int id) {
    return pages[id >>> PAGE_BITS][(id & PAGE_MASK) * width + LINK];
  }

  /** Replaces a node's link. */
  public void setLink(int id, int link) {
    linkChanges++;
    pages[id >>> PAGE_BITS][(id & PAGE_MASK) * width + LINK] = link;
  }

  /** Replaces a node's cost and link. */
  public void set(int id, double cost, int link) {
    if (smallCosts != null && isSmall(cost)) {
      smallCosts[id >>> PAGE_BITS][id & PAGE_MASK] = (byte) (int) cost;
      pages[id >>> PAGE_BITS][(id & PAGE_MASK) * width + LINK] = link;
      return;
    }
    if (smallCosts != null) {
      takeCostsBack(smallCosts);
    }
    long bits = Double.doubleToRawLongBits(cost);
    if ((int) bits != 0 && width <= COST_LOW) {
      widen(COST_LOW + 1);
    }
    int[] page = pages[id >>> PAGE_BITS];
    int at = (id & PAGE_MASK) * width;
    page[at + LINK] = link;
    page[at + COST] = (int) (bits >>> Integer.SIZE);
    if (width > COST_LOW) {
      page[at + COST_LOW] = (int) bits;
    }
  }

  @Override
  void resizePage(int page, int length) {
    pages = withRoomFor(pages, page);
    pages[page] = budget.resize(page == 0 ? pages[0] : new int[0], (long) length * width);
    if (smallCosts != null) {
      byte[] old = page == 0 ? smallCosts[0] : new byte[0];
      budget.charge(length - old.length);
      smallCosts = withRoomFor(smallCosts, page);
      smallCosts[page] = Arrays.copyOf(old, length);
    }
  }

  private static boolean isSmall(double cost) {
    return cost == ((int) cost & 0xFF);
  }

  private boolean areAllSmall() {
    for (int id = 0; id < size(); id++) {
      if (!isSmall(cost(id))) {
        return false;
      }
    }
    return true;
  }

  private void makeRoomForHighs() {
    if (capacity() > PAGE_SIZE || !areAllSmall()) {
      widen(STATE_HIGH + 1);
      return;
    }
    budget.charge(capacity());
    byte[] costs = new byte[capacity()];
    for (int id = 0; id < size(); id++) {
      costs[id] = (byte) (int) cost(id);
      pages[0][id * width + COST] = 0;
    }
    smallCosts = new byte[][] {costs};
  }

  private void takeCostsBack(byte[][] costs) {
    widen(STATE_HIGH + 1);
    smallCosts = null;
    for (int id = 0; id < size(); id++) {
      int[] page = pages[id >>> PAGE_BITS];
      int at = (id & PAGE_MASK) * width;
      page[at + STATE_HIGH] = page[at + COST];
      set(id, costs[id >>> PAGE_BITS][id & PAGE_MASK] & 0xFF, page[at + LINK]);
    }
    budget.charge(-capacity());
  }

  private void widen(int wider) {
    // Charged first, so that a search that stops here can still read its nodes.
    budget.charge((long) capacity() * (wider - width) * Integer.BYTES);
    for (int page = 0; page < pages.length && pages[page] != null; page++) {
      int rows = pages[page].length / width;
      int[] copy = new int[rows * wider];
      for (int row = 0; row < rows; row++) {
        System.arraycopy(pages[page], row * width, copy, row * wider, width);
      }
      pages[page] = copy;
    }
    width = wider;
  }

  /** Lets go of its pages. */
  public void free() {
    pages = new int[0][];
    smallCosts = null;
  }
}
