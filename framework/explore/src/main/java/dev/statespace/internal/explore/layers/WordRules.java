package dev.statespace.internal.explore.layers;

import dev.statespace.CannotRunException;
import dev.statespace.Problem;
import dev.statespace.ProblemException;
import dev.statespace.State;
import dev.statespace.Successor;
import dev.statespace.UsageException;
import dev.statespace.internal.space.Faults;
import dev.statespace.packed.Moves;
import dev.statespace.packed.Packed;
import dev.statespace.packed.PackedProblem;
import dev.statespace.packed.Wide;
import dev.statespace.packed.WideMoves;
import dev.statespace.packed.WideProblem;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A problem whose states are rows of words, all of one width: a packed one, a wide one, or one
 * whose objects {@link StoredStates} can write.
 *
 * @param <S> the type of the states
 */
public final class WordRules<S extends State> {
  /** A state needs more words than the rows have. */
  public static final class TooWide extends UsageException {
    private final int width;

    private TooWide(int width, String place) {
      super(
          "on a cluster, a state may not be longer than those near the start, but one is" + place);
      this.width = width;
    }

    /** The words that it needs. */
    public int width() {
      return width;
    }
  }

  /** How many states each expander packs again, to see that expanding them left them alone. */
  private static final int AUDITS = 256;

  private final Problem<S> problem;
  private final int width;

  /** Set for a problem whose states are objects. */
  private final @Nullable ThreadLocal<StoredStates> stored;

  /**
   * The rules of a problem, wide enough for the states near its start.
   *
   * @throws CannotRunException if its states cannot be packed
   */
  public WordRules(Problem<S> problem) {
    this(problem, firstWidth(problem));
  }

  /** The rules of a problem of objects, in rows of a given width. */
  public WordRules(Problem<S> problem, int width) {
    this.problem = problem;
    this.width = width;
    stored =
        isPacked(problem) ? null : ThreadLocal.withInitial(() -> new StoredStates(problem.start()));
  }

  private static boolean isPacked(Problem<?> problem) {
    return problem instanceof PackedProblem || problem instanceof WideProblem;
  }

  private static <S extends State> int firstWidth(Problem<S> problem) {
    if (isPacked(problem)) {
      return wordsOf(problem.start()).length;
    }
    int width = 1;
    while (true) {
      try {
        Fingerprint.of(new WordRules<>(problem, width), "");
        return width;
      } catch (TooWide state) {
        width = state.width;
      }
    }
  }

  /** The first version of the work folder's format that can hold the states near the start. */
  public int formatVersion() {
    return stored == null || (width == 1 && pack(problem.start())[0] >= 0) ? 1 : 2;
  }

  /** The words of a packed or a wide state. */
  public static long[] wordsOf(State state) {
    return state instanceof Packed packed ? new long[] {packed.bits()} : ((Wide) state).words();
  }

  /** The problem itself. */
  public Problem<S> problem() {
    return problem;
  }

  /** The words in a state. */
  public int width() {
    return width;
  }

  /** The starts, in order and without repeats. */
  public Cursor starts() {
    List<S> starts = problem.starts();
    Sorter sorter = new Sorter(width, starts.size(), neverFull -> {});
    for (S start : starts) {
      sorter.accept(checked(pack(start)));
    }
    return sorter.drain();
  }

  /** A state's words. */
  long[] pack(S state) {
    if (stored == null) {
      return wordsOf(state);
    }
    long[] row;
    try {
      row = stored.get().pack(state);
    } catch (Unstorable why) {
      throw new CannotRunException(
          "a state cannot go to disk or to a cluster, because "
              + why.getMessage()
              + ". Change that, write a PackedProblem, or explore in memory. Packing failed"
              + Faults.at(problem, state).stripTrailing());
    }
    if (row.length > width) {
      throw new TooWide(row.length, Faults.at(problem, state).stripTrailing());
    }
    return row.length == width ? row : Arrays.copyOf(row, width);
  }

  /** The object view of a state. */
  @SuppressWarnings("unchecked") // The problem's kind fixes S.
  public S view(long[] state) {
    if (stored != null) {
      return (S) stored.get().unpack(state);
    }
    return (S) (problem instanceof PackedProblem ? new Packed(state[0]) : new Wide(state));
  }

  /** Sends on a state's successors, and counts moves and goals. */
  public Expander successors() {
    return new Successors();
  }

  /** Sends on the state itself, if it is a goal. */
  public Expander goals() {
    return (state, sink) -> {
      if (problem.isGoal(view(state))) {
        sink.accept(state);
      }
    };
  }

  private long[] checked(long[] state) {
    if (state.length != width) {
      throw new ProblemException("a state has " + state.length + " words, and the start " + width);
    }
    return state;
  }

  /** Holds the successors until the plugin returns, so that our failures never pass through it. */
  private final class Successors implements Expander, Moves, WideMoves {
    private final long[] lent = new long[width];
    private long[] found = new long[16 * width];
    private int used;
    private long moves;
    private long goals;
    private long audits;

    @Override
    public void expand(long[] state, Consumer<long[]> sink) {
      used = 0;
      try {
        askProblem(state);
      } catch (OutOfMemoryError full) {
        throw full; // A limit, and no fault of the plugin's.
      } catch (RuntimeException | Error thrown) {
        throw Faults.inPlugin(problem, "isGoal or successors", view(state), thrown);
      }
      for (int at = 0; at < used; moves++) {
        for (int word = 0; word < width; word++) {
          lent[word] = found[at++];
        }
        sink.accept(lent);
      }
    }

    private void askProblem(long[] state) {
      if (problem instanceof PackedProblem packed) {
        goals += packed.isGoal(state[0]) ? 1 : 0;
        packed.successors(state[0], this);
      } else if (problem instanceof WideProblem wide) {
        System.arraycopy(state, 0, lent, 0, width);
        goals += wide.isGoal(lent) ? 1 : 0;
        wide.successors(lent, this);
      } else {
        S record = view(state);
        goals += problem.isGoal(record) ? 1 : 0;
        for (Successor<S> successor : problem.successors(record)) {
          add(pack(successor.state()), 0, successor.cost());
        }
        if (audits++ < AUDITS && !Arrays.equals(pack(record), state)) {
          throw Faults.changed(record);
        }
      }
    }

    @Override
    public void add(long state, int move, double cost) {
      makeRoom();
      found[used++] = state;
    }

    @Override
    public void add(long[] state, int move, double cost) {
      makeRoom();
      System.arraycopy(checked(state), 0, found, used, width);
      used += width;
    }

    private void makeRoom() {
      if (used == found.length) {
        found = Arrays.copyOf(found, 2 * used);
      }
    }

    @Override
    public long moves() {
      return moves;
    }

    @Override
    public long goals() {
      return goals;
    }
  }
}
