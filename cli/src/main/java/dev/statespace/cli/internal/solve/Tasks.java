package dev.statespace.cli.internal.solve;

import dev.statespace.Problem;
import dev.statespace.cli.internal.shell.Terminal;
import dev.statespace.config.SearchOptions;
import dev.statespace.internal.loading.Instances;
import dev.statespace.plugin.Catalog;
import dev.statespace.plugin.Configured;
import dev.statespace.plugin.Instance;
import dev.statespace.plugin.Puzzle;
import dev.statespace.plugin.StreamingPuzzle;
import dev.statespace.text.Input;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The instances of a command's files, in chunks. Every file is read first, so that a broken one
 * prints no answers. What does not fit one chunk is then read again, if the puzzle can stream.
 */
final class Tasks {
  /** Enough to keep every thread busy, and to show which searches share a goal. */
  static final int CHUNK = 10_000;

  /** A file's instances, or else its text to read again. */
  private record Source(String name, List<Instance> kept, @Nullable Input again) {}

  private final Configured<Puzzle> puzzle;
  private final Catalog catalog;
  private final SearchOptions options;
  private final Wanted wanted;
  private final List<Source> sources = new ArrayList<>();
  private int count;

  Tasks(Configured<Puzzle> puzzle, Catalog catalog, SearchOptions options, Wanted wanted) {
    this.wanted = wanted;
    this.puzzle = puzzle;
    this.catalog = catalog;
    this.options = options;
  }

  /** With no files it reads standard input. */
  void read(Terminal terminal, List<String> files) {
    for (String file : files.isEmpty() ? List.of("-") : files) {
      Input input = terminal.read(file);
      int before = count;
      sources.add(read(input));
      if (count == before) {
        terminal.warn(input.name() + " holds no instance");
      }
    }
    terminal.releaseInput();
  }

  int count() {
    return count;
  }

  /** Hands over every task, in order. An interrupt ends it between two chunks. */
  void forEachChunk(Consumer<List<Task>> solver) {
    List<Task> chunk = new ArrayList<>();
    for (Source source : sources) {
      // No lambdas here: linking the first one is a visible share of a short run.
      Consumer<Instance> chunker =
          new Consumer<>() {
            private int number;

            @Override
            public void accept(Instance instance) {
              if (chunk.size() == CHUNK) {
                solver.accept(chunk);
                chunk.clear();
                stopIfInterrupted();
              }
              chunk.add(task(source.name(), ++number, instance));
            }
          };
      if (source.again() != null) {
        ((StreamingPuzzle) puzzle.value()).read(source.again(), puzzle.options(), chunker);
      } else {
        source.kept().forEach(chunker);
      }
    }
    solver.accept(chunk);
  }

  private Task task(String file, int number, Instance read) {
    Problem<?> problem = wanted.needsEveryMove() ? read.problem().unpruned() : read.problem();
    Instance instance = new Instance(problem, read.title(), read.statedCost(), read.tolerance());
    return new Task(
        file,
        number,
        instance,
        options.heuristic(catalog, puzzle.value(), problem),
        wanted.maxMoves());
  }

  private Source read(Input input) {
    if (!(puzzle.value() instanceof StreamingPuzzle streaming)) {
      List<Instance> all = Instances.read(puzzle, input);
      count += all.size();
      return new Source(input.name(), all, null);
    }
    List<Instance> kept = new ArrayList<>();
    streaming.read(
        input.copy(),
        puzzle.options(),
        new Consumer<>() {
          @Override
          public void accept(Instance instance) {
            Instances.checked(puzzle, instance);
            if (++count <= CHUNK) {
              kept.add(instance);
            } else {
              stopIfInterrupted();
            }
          }
        });
    return count <= CHUNK
        ? new Source(input.name(), kept, null)
        : new Source(input.name(), List.of(), input);
  }

  private static void stopIfInterrupted() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException();
    }
  }
}
