package dev.statespace.lab;

import dev.statespace.UsageException;
import dev.statespace.config.Configuration;
import dev.statespace.config.Plugins;
import dev.statespace.config.SearchOptions;
import dev.statespace.lab.internal.analysis.Conclusions;
import dev.statespace.lab.internal.analysis.Table;
import dev.statespace.lab.internal.plan.Group;
import dev.statespace.lab.internal.plan.Machine;
import dev.statespace.lab.internal.report.ReportFiles;
import dev.statespace.lab.internal.store.ResultLog;
import dev.statespace.lab.internal.worker.WorkerCommand;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Runs an experiment, each pairing in a worker JVM of its own.
 *
 * <pre>{@code
 * Experiment experiment = Experiment.of(Choices.of("bfs", "astar"), Subject.of("maze"));
 * Report report = Comparison.of(experiment).keptIn(Path.of("results")).run();
 * }</pre>
 *
 * <p>A {@code Comparison} is immutable: each method returns a changed copy.
 */
public final class Comparison {
  private final Experiment experiment;
  private final Configuration configuration;
  private final @Nullable Path folder;
  private final ComparisonListener listener;

  private Comparison(
      Experiment experiment,
      Configuration configuration,
      @Nullable Path folder,
      ComparisonListener listener) {
    this.experiment = experiment;
    this.configuration = configuration;
    this.folder = folder;
    this.listener = listener;
  }

  /** A comparison that keeps nothing on disk. */
  public static Comparison of(Experiment experiment) {
    return new Comparison(experiment, Configuration.empty(), null, new ComparisonListener() {});
  }

  /** Takes from a configuration the limits that the experiment and the environment leave open. */
  public Comparison limitedBy(Configuration limits) {
    return new Comparison(experiment, limits, folder, listener);
  }

  /** Keeps each result in a folder, reuses those that are there, and writes the reports there. */
  public Comparison keptIn(Path results) {
    return new Comparison(experiment, configuration, results, listener);
  }

  /** Reports progress and each result. */
  public Comparison watchedBy(ComparisonListener watcher) {
    return new Comparison(experiment, configuration, folder, watcher);
  }

  /**
   * Reads every input, and then measures every cell that has no result yet.
   *
   * @throws UsageException if a name is unknown, or the folder cannot be used
   * @throws dev.statespace.text.InputException if an input is broken, or changes meanwhile
   * @throws InterruptedException if this thread is interrupted; finished cells stay in the folder
   */
  public Report run() throws InterruptedException {
    Plugins plugins = Plugins.load(experiment.plugins());
    plugins.warnings().forEach(listener::notice);
    SearchOptions environment = SearchOptions.fromEnvironment();
    List<Group> groups =
        new Planner(plugins.catalog(), listener::notice)
            .plan(experiment, puzzle -> environment.orElse(configuration.options(puzzle)));
    WorkerCommand command = WorkerCommand.likeThisJvm();
    Machine machine = Machine.describe(command.tuning());
    try (ResultLog log =
        folder == null ? ResultLog.none() : ResultLog.open(folder, listener::notice)) {
      List<Table> tables = new CellRunner(plugins, command, machine, log, listener).run(groups);
      Conclusions summary = Conclusions.of(tables, machine);
      if (folder != null) {
        ReportFiles.write(summary, folder);
      }
      return new Report(summary);
    } catch (IOException e) {
      throw new UsageException("cannot keep results in " + folder + ": " + explain(e));
    }
  }

  private static String explain(IOException failure) {
    if (failure instanceof FileAlreadyExistsException) {
      return failure.getMessage() + " is a file, not a folder";
    }
    return failure instanceof AccessDeniedException
        ? "no permission to write " + failure.getMessage()
        : String.valueOf(failure.getMessage());
  }
}
