package dev.statespace.internal.engine;

import dev.statespace.Trait;
import dev.statespace.internal.Hashing;
import dev.statespace.internal.space.ChildList;
import dev.statespace.internal.space.Estimator;
import dev.statespace.internal.space.MoveCosts;
import dev.statespace.internal.space.Space;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Lists the moves of the states that are to be expanded next, on several threads, while the tables
 * are only read. The search then takes each list in its usual turn, so its path and its counts are
 * those of one thread.
 */
final class Lookahead {
  /** The slot of a state whose moves are not prepared. */
  static final int NONE = -1;

  private static final int PIECES = 16;
  private static final double NEEDLESS = -1;

  /** What a search holds. */
  interface Frontier {
    /** Fills a block with the states that are likely to be expanded next. */
    void gather(Block block);

    /** Whether a path to a state will change nothing, now or later. Any thread may ask. */
    boolean isNeedless(long state, double cost);
  }

  /** Some open states, each in a slot and known by an id. */
  static final class Block {
    private final int[] ids;
    private final long[] states;
    private final @Nullable Object[] objects;
    private final double[] costs;

    /**
     * By slot: where its children end in its piece's list, or {@link #NONE} until they are all
     * there.
     */
    private final int[] ends;

    /** An open-addressing table of the slots plus one. */
    private final int[] byId;

    private int size;

    private Block(int room) {
      ids = new int[room];
      states = new long[room];
      objects = new Object[room];
      costs = new double[room];
      ends = new int[room];
      byId = new int[4 * Integer.highestOneBit(room + 1)];
    }

    /** How many more states it can take. */
    int room() {
      return ids.length - size;
    }

    /** Adds a state unless it is there, and says whether there is room for another. */
    boolean add(int id, long state, @Nullable Object object, double cost) {
      int place = placeOf(id);
      if (byId[place] == 0) {
        ids[size] = id;
        states[size] = state;
        objects[size] = object;
        costs[size] = cost;
        ends[size] = NONE;
        byId[place] = ++size;
      }
      return room() > 0;
    }

    private int placeOf(int id) {
      int place = (int) ((id * Hashing.GOLDEN_RATIO) >>> 40) & (byId.length - 1);
      while (byId[place] != 0 && ids[byId[place] - 1] != id) {
        place = (place + 1) & (byId.length - 1);
      }
      return place;
    }
  }

  /** The children of some neighbouring slots. */
  private static final class Piece {
    final ChildList children;

    /** By child: its estimate, not a number, or {@link #NEEDLESS}. */
    double[] estimates = new double[16];

    Piece(Set<Trait> traits) {
      children = new ChildList(new MoveCosts(traits));
    }
  }

  private final Workshop<?> run;
  private final Space<?> space;
  private final Meter meter;
  private final Frontier frontier;
  private final boolean backward;
  private final @Nullable Estimator estimator;
  private final Pace pace = new Pace();
  private final List<Space.Lister> listers = new ArrayList<>();
  private final Piece[] pieces = new Piece[PIECES];
  private Block block = new Block(0);
  private int slotsAPiece = 1;
  private int taken;

  /** The expansions that may find nothing prepared before it looks ahead again. */
  private int missesLeft = 1024;

  private volatile boolean cancelled;
  private double[] estimates = new double[16];

  Lookahead(Workshop<?> run, Frontier frontier, boolean backward, @Nullable Estimator estimator) {
    this.run = run;
    this.frontier = frontier;
    this.backward = backward;
    this.estimator = estimator;
    space = run.space();
    meter = run.meter();
  }

  /** The slot of a state that is about to be expanded, if it was prepared with this cost. */
  int slotOf(int id, double cost) {
    if (block.size > 0) {
      int slot = block.byId[block.placeOf(id)] - 1;
      if (slot != NONE && block.ends[slot] != NONE && block.costs[slot] == cost) {
        missesLeft = ++taken < block.size ? missesLeft : 0;
        return slot;
      }
    }
    if (--missesLeft < 0) {
      lookAhead();
    }
    return NONE;
  }

  /** How many expansions may be made without asking for a slot. */
  int idleFor() {
    return block.size > 0 ? 0 : missesLeft;
  }

  /** Notes that so many were. */
  void skip(int expansions) {
    missesLeft -= expansions;
  }

  /** The object of a slot's state, which must have one. */
  Object objectIn(int slot) {
    return Objects.requireNonNull(block.objects[slot]);
  }

  /** Counts a slot's moves, and appends those that may matter. */
  void take(int slot, ChildList children) {
    Piece piece = pieces[slot / slotsAPiece];
    int from = slot % slotsAPiece == 0 ? 0 : block.ends[slot - 1];
    int to = block.ends[slot];
    int first = children.size();
    if (estimates.length < to - from) {
      estimates = new double[2 * (to - from)];
    }
    for (int child = from; child < to; child++) {
      if (piece.estimates[child] == NEEDLESS) {
        run.moveCosts().check(piece.children.cost(child));
      } else {
        estimates[children.size() - first] = piece.estimates[child];
        children.addFrom(piece.children, child);
      }
    }
    space.adopt(block.states[slot], block.objects[slot], children, first);
    meter.generated += to - from;
  }

  /** The estimate of one of the children that were taken last, or not a number. */
  double estimate(int child) {
    return estimates[child];
  }

  private void lookAhead() {
    boolean shares = pace.shouldShare(meter.expanded) && hire();
    block = shares || block.size > 0 ? new Block(shares ? pace.blockSize() : 0) : block;
    taken = 0;
    if (shares) {
      frontier.gather(block);
      slotsAPiece = block.size / PIECES + 1;
      run.crew().run((block.size + slotsAPiece - 1) / slotsAPiece, this::prepare);
    }
    missesLeft = block.size > 1 ? block.size / 2 : pace.blockSize();
  }

  private boolean hire() {
    int threads = run.shouldHire() ? run.crew().hire() : run.crew().size();
    while (threads > 1 && listers.size() < threads) {
      Space.Lister lister = space.newLister(backward);
      if (lister == null) {
        return false;
      }
      listers.add(lister);
    }
    return threads > 1;
  }

  private void prepare(int number, int thread) {
    for (int slot = number * slotsAPiece;
        slot < Math.min(block.size, (number + 1) * slotsAPiece);
        slot++) {
      if (thread == 0 && meter.isDue()) {
        checkLimits();
      }
      if (cancelled || !prepare(number, slot, listers.get(thread))) {
        return;
      }
    }
  }

  private void checkLimits() {
    try {
      meter.check();
    } catch (RuntimeException stop) {
      cancelled = true;
      throw stop;
    }
  }

  private boolean prepare(int number, int slot, Space.Lister lister) {
    try {
      if (slot % slotsAPiece == 0) {
        pieces[number] =
            pieces[number] != null ? pieces[number] : new Piece(run.problem().traits());
        pieces[number].children.clear();
      }
      Piece piece = pieces[number];
      ChildList children = piece.children;
      int first = children.size();
      lister.list(block.states[slot], block.objects[slot], children);
      if (piece.estimates.length < children.size()) {
        piece.estimates = Arrays.copyOf(piece.estimates, 2 * children.size());
      }
      for (int child = first; child < children.size(); child++) {
        long state = children.state(child);
        if (frontier.isNeedless(state, block.costs[slot] + children.cost(child))) {
          piece.estimates[child] = NEEDLESS;
          children.setObject(child, null);
        } else {
          piece.estimates[child] =
              estimator == null ? Double.NaN : estimator.onAnyThread(state, children.object(child));
        }
      }
      block.ends[slot] = children.size();
      return true;
    } catch (RuntimeException | Error thrown) {
      // The search meets the fault itself if it ever comes to this state.
      return false;
    }
  }
}
