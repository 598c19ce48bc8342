package dev.statespace.cli.internal.explore;

import dev.statespace.State;
import dev.statespace.Trait;
import dev.statespace.UsageException;
import dev.statespace.cli.internal.shell.ExitCode;
import dev.statespace.cli.internal.shell.Terminal;
import dev.statespace.explore.Cluster;
import dev.statespace.explore.Cutoff;
import dev.statespace.explore.Exploration;
import dev.statespace.explore.Explorer;
import dev.statespace.explore.Footprint.Storage;
import dev.statespace.text.OpenedFiles;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Explores each instance of a request in turn, and reports on it. */
public final class Survey {
  private final Terminal terminal;
  private final Request request;
  private final List<ExploredInstance<?>> subjects;
  private final Set<Path> inputs = new LinkedHashSet<>();
  private final @Nullable GraphFile graph;

  /** Reads the instances, and refuses what it can before any work is done. */
  public Survey(Terminal terminal, Request request) {
    this.terminal = terminal;
    this.request = request;
    this.subjects =
        OpenedFiles.during(
            inputs::add, () -> ExploredInstance.of(request.reader(), request.input()));
    inputs.addAll(request.filesInOptions());
    Path graphPath = request.graph();
    this.graph =
        graphPath == null ? null : new GraphFile(graphPath, request.input(), subjects.size());
    for (ExploredInstance<?> subject : subjects) {
      if (request.costIsDepth() && !subject.problem().traits().contains(Trait.UNIT_COSTS)) {
        throw new UsageException(
            "--max-cost: explore counts moves, and this puzzle does not declare that each costs 1;"
                + " use --max-depth");
      }
    }
  }

  /** Returns the exit code. */
  public int run() {
    Path folder = request.workFolder();
    String master = request.sparkMaster();
    if (master != null) {
      try (Cluster cluster =
          Cluster.connect(master, folder, terminal::note).orElseThrow(Survey::noSpark)) {
        return exploreAll(cluster);
      }
    }
    if (folder != null && subjects.size() > 1) {
      // Each instance locks a folder of its own, and this marks the one above as theirs.
      Explorer.claimParentFolder(folder, request.identity(), request.formerIdentity());
    }
    return exploreAll(null);
  }

  private int exploreAll(@Nullable Cluster cluster) {
    boolean complete = true;
    for (ExploredInstance<?> subject : subjects) {
      complete &= explore(subject, cluster);
      if (Thread.currentThread().isInterrupted()) {
        return ExitCode.INTERRUPTED;
      }
    }
    return complete ? ExitCode.OK : ExitCode.LIMIT;
  }

  /** Returns whether everything that was asked for was done. */
  private <S extends State> boolean explore(
      ExploredInstance<S> subject, @Nullable Cluster cluster) {
    Exploration<S> found = explorer(subject, cluster).run();
    if (request.json()) {
      terminal.printJson(JsonReport.of(request.puzzle().label(), subject, found));
    } else {
      String gap = subject.number() > 1 ? "\n" : "";
      terminal.print(gap + new TextReport<>(request.puzzle().label(), subject, found).text());
    }
    if (found.cutoff().isPresent()) {
      Cutoff cutoff = found.cutoff().get();
      terminal.warn(
          subject.name() + ": incomplete, because " + cutoff.message() + advice(found, cutoff));
      return false;
    }
    if (graph != null && found.states() > GraphFile.MOST_STATES) {
      terminal.warn(subject.name() + ": " + GraphFile.tooLarge());
      return false;
    }
    if (graph != null) {
      terminal.note("Wrote " + graph.write(subject));
    }
    return true;
  }

  private <S extends State> Explorer<S> explorer(
      ExploredInstance<S> subject, @Nullable Cluster cluster) {
    Explorer<S> explorer = request.extent().appliedTo(subject.explorer()).readFrom(inputs);
    if (terminal.isInteractive()) {
      explorer = explorer.onLayer(this::showProgress);
    }
    if (cluster != null) {
      String puzzle = request.reader().label();
      return explorer.onCluster(
          cluster, request.plugins().paths(), puzzle, request.input(), subject.number() - 1);
    }
    Path folder = request.workFolder();
    if (folder == null) {
      return explorer;
    }
    Path own = subjects.size() > 1 ? folder.resolve("instance-" + subject.number()) : folder;
    String moves = subject.restored() ? "\nevery move" : "";
    return explorer.onDisk(own, request.identity() + moves, request.formerIdentity() + moves);
  }

  private void showProgress(int depth, long states) {
    terminal.progress(String.format(Locale.ROOT, "depth %,d: %,d states", depth, states));
  }

  private String advice(Exploration<?> found, Cutoff cutoff) {
    Storage storage = found.footprint().storage();
    String next = "";
    if (storage == Storage.DISK && cutoff.reason() != Cutoff.Reason.DEPTH) {
      next = "; run it again to go on from the last finished layer";
    } else if (storage != Storage.CLUSTER && cutoff.reason() == Cutoff.Reason.MEMORY) {
      next = "; --work-dir DIR keeps the states on disk";
    }
    return graph == null ? next : next + "; no graph was written";
  }

  private static UsageException noSpark() {
    return new UsageException(
        "--spark: this build has no Spark. In a clone of the project, run"
            + " 'mvn -Pspark -Dquick -DskipTests package' once, then use its cli/statespace");
  }
}
