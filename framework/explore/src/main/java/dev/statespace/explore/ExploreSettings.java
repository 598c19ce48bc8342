package dev.statespace.explore;

import dev.statespace.Problem;
import dev.statespace.Trait;
import dev.statespace.UsageException;
import dev.statespace.internal.explore.layers.LayerStore;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The settings of one exploration. {@link Explorer} says what each means. */
final class ExploreSettings implements Cloneable {
  boolean backward;
  boolean deadEnds;
  int farthest = 3;
  @Nullable Path workFolder;
  String identity = "";

  /** What a release with other defaults called the same search. */
  String formerIdentity = "";

  /** The other files that the problem was read from, which a work folder also checks. */
  List<Path> inputs = List.of();

  long timeoutNanos = Long.MAX_VALUE;
  long maxExpansions = Long.MAX_VALUE;
  int maxDepth = Integer.MAX_VALUE;
  long maxMemory = Long.MAX_VALUE;
  int threads = 1;
  LayerListener listener = (depth, states) -> {};

  /** A copy to change. */
  ExploreSettings copy() {
    try {
      return (ExploreSettings) clone();
    } catch (CloneNotSupportedException impossible) {
      throw new AssertionError(impossible);
    }
  }

  /** Refuses settings that make no sense. */
  void validate() {
    requireAtLeast(0, farthest, "the number of farthest states");
    requireAtLeast(0, timeoutNanos, "the timeout");
    requireAtLeast(0, maxExpansions, "the limit on expansions");
    requireAtLeast(0, maxDepth, "the limit on depth");
    requireAtLeast(0, maxMemory, "the limit on memory");
    requireAtLeast(1, threads, "the number of threads");
  }

  /** Whether it takes a second search to count dead ends, once some goal has been reached. */
  boolean mustSearchForDeadEnds(Problem<?> problem) {
    return deadEnds && !backward && !LayerStore.isUndirectedAndConnected(problem);
  }

  /** How many threads may call this problem. */
  int threadsFor(Problem<?> problem) {
    return problem.traits().contains(Trait.THREAD_SAFE) ? threads : 1;
  }

  private static void requireAtLeast(int least, long value, String what) {
    if (value < least) {
      throw new UsageException(what + " must be " + least + " or more");
    }
  }
}
