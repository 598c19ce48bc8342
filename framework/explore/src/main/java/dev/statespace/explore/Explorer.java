package dev.statespace.explore;

import dev.statespace.CannotRunException;
import dev.statespace.Problem;
import dev.statespace.ProblemException;
import dev.statespace.Reversible;
import dev.statespace.State;
import dev.statespace.Trait;
import dev.statespace.UsageException;
import dev.statespace.explore.Footprint.Storage;
import dev.statespace.internal.explore.ClusterDriver.Opener;
import dev.statespace.internal.explore.Recipe;
import dev.statespace.internal.explore.disk.WorkFolder;
import dev.statespace.internal.explore.layers.Fingerprint;
import dev.statespace.text.Input;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Counts the states that can be reached, breadth first, going on past goals.
 *
 * <pre>{@code
 * var space = Explorer.of(problem).countingDeadEnds().run();
 * }</pre>
 *
 * <p>Depth counts moves, whatever they cost, and {@link Problem#costBound()} does not apply. An
 * {@code Explorer} is immutable: each method returns a changed copy. By default it works in memory,
 * on one thread, with no limit but the heap. The counts never depend on the storage or the threads.
 *
 * @param <S> the type of the states
 */
public final class Explorer<S extends State> {
  private final Problem<S> problem;
  private final ExploreSettings settings;
  private final @Nullable Opener<S> remote;

  private Explorer(Problem<S> problem, ExploreSettings settings, @Nullable Opener<S> remote) {
    this.remote = remote;
    this.problem = problem;
    this.settings = settings;
  }

  /** Explores from the problem's starts. */
  public static <S extends State> Explorer<S> of(Problem<S> problem) {
    return new Explorer<>(problem, new ExploreSettings(), null);
  }

  /**
   * Explores against the moves from the problem's goals, so that a state's depth is the length of
   * its shortest solution.
   *
   * @throws CannotRunException unless the problem is {@link Reversible}, or declares {@link
   *     Trait#TWO_WAY} and starts at its goals. {@link #run} throws it on meeting another goal.
   */
  public static <S extends State> Explorer<S> backwardFromGoals(Problem<S> problem) {
    ExploreSettings settings = new ExploreSettings();
    settings.backward = true;
    return new Explorer<>(Backward.of(problem), settings, null);
  }

  /**
   * The problem whose starts and moves are followed. Going backward, its moves are turned round.
   */
  public Problem<S> problem() {
    return problem;
  }

  /** Also counts the states from which no goal can be reached. */
  public Explorer<S> countingDeadEnds() {
    return with(changed -> changed.deadEnds = true);
  }

  /** Sets how many of the farthest states to return. The default is three. */
  public Explorer<S> farthest(int states) {
    return with(changed -> changed.farthest = states);
  }

  /**
   * Keeps the layers in a folder, and resumes from those that it holds. The states must be packed,
   * wide, or made of records, primitives, enums, strings, lists and arrays. The rules get copies of
   * them, and are refused if a sample shows that they can tell.
   *
   * @param identity names the rules and the input. A folder that was begun with another identity,
   *     another start or visibly different rules is refused.
   */
  public Explorer<S> onDisk(Path folder, String identity) {
    return onDisk(folder, identity, identity);
  }

  /** The same, for a search that had another identity when a release before 2.0.0 began it. */
  public Explorer<S> onDisk(Path folder, String identity, String formerIdentity) {
    return with(
        changed -> {
          changed.workFolder = folder;
          changed.identity = identity;
          changed.formerIdentity = formerIdentity;
        });
  }

  /** Names the files that the problem was read from. A work folder is refused once one changes. */
  public Explorer<S> readFrom(Collection<Path> files) {
    return with(changed -> changed.inputs = List.copyOf(files));
  }

  /**
   * Marks a folder as the parent of several explorations' work folders.
   *
   * @throws UsageException if it was begun with another identity
   */
  public static void claimParentFolder(Path folder, String identity, String formerIdentity) {
    WorkFolder.claimAsParent(folder, Fingerprint.of(identity), Fingerprint.of(formerIdentity));
  }

  /**
   * Keeps the layers on a cluster, whose machines each build the same problem for themselves.
   *
   * @param plugins the files that may hold the puzzle, which are read now
   * @param puzzle its name, with its options
   * @param input the text that holds the instance; null to go backward from the puzzle's goal
   * @param instance the instance's place in the input, from 0
   */
  public Explorer<S> onCluster(
      Cluster cluster, List<Path> plugins, String puzzle, @Nullable Input input, int instance) {
    Recipe recipe = new Recipe(plugins, puzzle, input, instance);
    return new Explorer<>(problem, settings, cluster.session.prepare(problem, recipe));
  }

  /** Limits the wall time. */
  public Explorer<S> timeout(Duration timeout) {
    return with(changed -> changed.timeoutNanos = TimeUnit.NANOSECONDS.convert(timeout));
  }

  /** Stops before a layer that would take the states expanded by this run above the limit. */
  public Explorer<S> maxExpansions(long expansions) {
    return with(changed -> changed.maxExpansions = expansions);
  }

  /** Stops at this depth. */
  public Explorer<S> maxDepth(int depth) {
    return with(changed -> changed.maxDepth = depth);
  }

  /** Limits the bytes in the exploration's own structures. */
  public Explorer<S> maxMemory(long bytes) {
    return with(changed -> changed.maxMemory = bytes);
  }

  /** Allows this many threads, if the problem declares {@link Trait#THREAD_SAFE}. */
  public Explorer<S> threads(int threads) {
    return with(changed -> changed.threads = threads);
  }

  /**
   * Reports each finished layer, on the calling thread. The depth falls back to 0 if memory runs
   * short and the exploration begins again in a leaner storage.
   */
  public Explorer<S> onLayer(LayerListener listener) {
    return with(changed -> changed.listener = listener);
  }

  /**
   * Explores to the end, to a limit, or until this thread is interrupted.
   *
   * @throws UsageException if the work folder cannot be used, or the problem cannot go on disk
   * @throws ProblemException if the problem throws or breaks its contract
   */
  public Exploration<S> run() {
    Opener<S> cluster = remote;
    List<Way<S>> ways =
        cluster == null
            ? Way.choose(problem, settings)
            : List.of(new Way<>(Storage.CLUSTER, watch -> cluster.open(watch, settings.farthest)));
    return Census.take(problem, settings, ways);
  }

  private Explorer<S> with(Consumer<ExploreSettings> change) {
    ExploreSettings changed = settings.copy();
    change.accept(changed);
    changed.validate();
    return new Explorer<>(problem, changed, remote);
  }
}
