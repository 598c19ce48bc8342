package dev.statespace.internal.explore.layers;

import dev.statespace.CannotRunException;
import dev.statespace.Problem;
import dev.statespace.ProblemException;
import dev.statespace.State;
import dev.statespace.Successor;
import dev.statespace.UsageException;
import dev.statespace.internal.space.Faults;
import dev.statespace.internal.space.Spaces;
import dev.statespace.packed.Moves;
import dev.statespace.packed.PackedProblem;
import dev.statespace.packed.WideMoves;
import dev.statespace.packed.WideProblem;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;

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

  /** One expansion in so many begins a path of trials, of up to {@link #LONGEST_TRIAL} moves. */
  private static final int TRIAL_EVERY = 128;

  private static final int LONGEST_TRIAL = 32;

  final Copies<S> copies;
  private final Problem<S> problem;
  private final long fingerprint;
  private final int width;

  private WordRules(Copies<S> copies, long fingerprint, int width) {
    this.copies = copies;
    this.problem = copies.problem;
    this.fingerprint = fingerprint;
    this.width = width;
  }

  /**
   * The rules of a problem, wide enough for the states near its start.
   *
   * @throws CannotRunException if its states cannot be stored, or their copies behave otherwise
   */
  public static <S extends State> WordRules<S> of(Problem<S> problem) {
    if (Spaces.mergesStates(problem)) {
      throw new CannotRunException(
          "on disk or on a cluster, states are compared whole, so distinctBy cannot merge them;"
              + " explore in memory, or let the moves make one state for each key");
    }
    Copies<S> copies = new Copies<>(problem);
    Fingerprint print = Fingerprint.of(copies);
    return new WordRules<>(copies, print.hash(), print.width());
  }

  /** The same rules in rows of another width. A packed or a wide problem has only its own. */
  public WordRules<S> withWidth(int words) {
    return copies.areWords ? this : new WordRules<>(copies, fingerprint, words);
  }

  /** Tells this problem, together with what its caller says about it, from others. */
  public long key(String identity) {
    return Fingerprint.mix(fingerprint, Fingerprint.of(identity));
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
    long[] row = copies.rowOf(state);
    if (copies.areWords) {
      return row;
    }
    if (row.length > width) {
      throw new TooWide(row.length, Faults.at(problem, state).stripTrailing());
    }
    return row.length == width ? row : Arrays.copyOf(row, width);
  }

  /** The object view of a state. */
  public S view(long[] state) {
    return copies.copyOf(state);
  }

  /** Sends on a state's successors, and counts moves and goals. */
  public WordExpander successors() {
    return new Successors();
  }

  /** Sends on the state itself, if it is a goal. */
  public WordExpander goals() {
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
  private final class Successors implements WordExpander, Moves, WideMoves {
    private final long[] lent = new long[width];
    private final CopyTrial<S> trial = new CopyTrial<>(copies);
    private final Random random = new Random(0);
    private long[] found = new long[16 * width];
    private int used;
    private long moves;
    private long goals;
    private long expansions;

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
        askCopy(state);
      }
    }

    /** A child has parts that the rules made, so it can be tried where no {@link Scout} comes. */
    private void askCopy(long[] state) {
      S copy = copies.unverifiedCopyOf(state);
      goals += problem.isGoal(copy) ? 1 : 0;
      List<S> toTry = new ArrayList<>();
      long sample = ++expansions % TRIAL_EVERY == 1 ? expansions / TRIAL_EVERY + 1 : 0;
      for (Successor<S> move : problem.successors(copy)) {
        long[] row = pack(move.state());
        add(row, 0, move.cost());
        // A goal is too rare for a sample to meet.
        if (sample > 0 || (problem.isGoal(move.state()) && !problem.isGoal(view(row)))) {
          toTry.add(move.state());
        }
      }
      copies.requireUnchanged(copy, state);
      if (!toTry.isEmpty()) {
        // Most paths are short, and the long ones take no more time in all.
        int length = (int) Math.min(LONGEST_TRIAL, Long.lowestOneBit(sample)) - 1;
        trial.along(toTry.get(random.nextInt(toTry.size())), length, random);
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
