package dev.statespace.internal.explore.sorted;

import dev.statespace.CannotRunException;
import dev.statespace.Problem;
import dev.statespace.ProblemException;
import dev.statespace.State;
import dev.statespace.Successor;
import dev.statespace.internal.records.Packer;
import dev.statespace.internal.records.Records;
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
 * A problem whose states are rows of words: a packed one, a wide one, or one of small records.
 *
 * @param <S> the type of the states
 */
public final class WordRules<S extends State> {
  private final Problem<S> problem;
  private final int width;

  /** Set for a problem whose states are plain records. */
  private final @Nullable Packer packer;

  /**
   * The rules of a problem.
   *
   * @throws CannotRunException if its states cannot be packed
   */
  public WordRules(Problem<S> problem) {
    boolean packed = problem instanceof PackedProblem || problem instanceof WideProblem;
    this.problem = problem;
    this.packer = packed ? null : Records.packer(problem.start().getClass());
    if (!packed && packer == null) {
      throw cannotPack(problem.start());
    }
    this.width = pack(problem.start()).length;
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
    if (packer == null) {
      return wordsOf(state);
    }
    long bits = packer.pack(state);
    if (bits == Packer.NO_FIT) {
      throw cannotPack(state);
    }
    return new long[] {bits};
  }

  /** The object view of a state. */
  @SuppressWarnings("unchecked") // The problem's kind fixes S.
  public S view(long[] state) {
    if (packer != null) {
      return (S) packer.unpack(state[0]);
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

  private CannotRunException cannotPack(S state) {
    return new CannotRunException(
        "on disk or on a cluster, a state must be packed or be a small record of primitives and"
            + " enums. Make the problem a PackedProblem or a WideProblem, or explore it in memory."
            + " Packing failed"
            + Faults.at(problem, state).stripTrailing());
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

    @Override
    public void expand(long[] state, Consumer<long[]> sink) {
      used = 0;
      try {
        askProblem(state);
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
