package dev.statespace.cli.internal.explore;

import dev.statespace.State;
import dev.statespace.cli.internal.shell.Session;
import dev.statespace.config.Plugins;
import dev.statespace.config.SearchOptions;
import dev.statespace.explore.Explorer;
import dev.statespace.plugin.Configured;
import dev.statespace.plugin.Option;
import dev.statespace.plugin.Options;
import dev.statespace.plugin.Puzzle;
import dev.statespace.text.Input;
import java.io.File;
import java.nio.file.Path;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One explore command, with its options read.
 *
 * @param puzzle the puzzle and its options
 * @param plugins what was loaded to find it
 * @param input the instances; null to go backward from the puzzle's goal
 * @param extent how far to explore each
 * @param workFolder where to keep the layers, if on disk
 * @param costIsDepth whether the limit on depth was given as a cost
 * @param graph where to write the space, if anywhere
 * @param sparkMaster the cluster, if any
 * @param json whether to print JSON
 */
public record Request(
    Configured<Puzzle> puzzle,
    Plugins plugins,
    @Nullable Input input,
    Extent extent,
    @Nullable Path workFolder,
    boolean costIsDepth,
    @Nullable Path graph,
    @Nullable String sparkMaster,
    boolean json) {

  /**
   * What to count, and within which limits.
   *
   * @param limits those of time, expansions and memory, and the threads
   */
  public record Extent(boolean deadEnds, int farthest, int maxDepth, SearchOptions limits) {
    <S extends State> Explorer<S> appliedTo(Explorer<S> explorer) {
      return (deadEnds ? explorer.countingDeadEnds() : explorer)
          .farthest(farthest)
          .maxDepth(maxDepth)
          .threads(Session.threads(limits))
          .timeout(limits.timeout().orElse(ChronoUnit.FOREVER.getDuration()))
          .maxExpansions(limits.maxExpansions().orElse(Long.MAX_VALUE))
          .maxMemory(limits.maxMemory().orElse(Long.MAX_VALUE));
    }
  }

  /** All that the counts depend on, so that a work folder is resumed only by the same search. */
  String identity() {
    return identity(puzzle.label());
  }

  /** The same without the options that only spell out what was once the default. */
  String formerIdentity() {
    Set<String> defaults = puzzle.value().formerDefaults();
    String others =
        Arrays.stream(puzzle.options().toString().split(",(?=[^,]*=)"))
            .filter(
                given -> !defaults.contains(given) && !defaults.contains(given.split("=", 2)[0]))
            .collect(Collectors.joining(","));
    return identity(Options.parse(puzzle.value(), others).label());
  }

  private String identity(String label) {
    return label + "\n" + plugins.fingerprint() + (input == null ? "" : "\n" + input.text());
  }

  /** The puzzle as it reads the input. Only a count of dead ends must have a goal. */
  Configured<Puzzle> reader() {
    return extent.deadEnds()
        ? puzzle
        : new Configured<>(puzzle.value(), puzzle.value().toExplore(puzzle.options()));
  }

  /** The files that the puzzle's options name, which a plugin may read by means of its own. */
  List<Path> filesInOptions() {
    List<Path> files = new ArrayList<>();
    for (Option<?> option : puzzle.value().options()) {
      Optional<File> named = puzzle.options().find(option).map(value -> new File(value.toString()));
      named.filter(File::isFile).ifPresent(file -> files.add(file.toPath()));
    }
    return files;
  }
}
