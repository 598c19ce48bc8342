package dev.statespace.cli.internal.explore;

import dev.statespace.UsageException;
import dev.statespace.internal.files.WholeFile;
import dev.statespace.jgrapht.GraphFormat;
import dev.statespace.jgrapht.StateGraph;
import dev.statespace.text.Input;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Where {@code --graph} writes. Several instances get numbered files, such as space-2.dot. */
final class GraphFile {
  /** Far more than a viewer can lay out, and few enough to hold as objects. */
  static final int MOST_STATES = 200_000;

  private final Path path;
  private final GraphFormat format;
  private final int instances;

  /** Refuses a file that cannot be written, or that is the input. */
  GraphFile(Path path, @Nullable Input input, int instances) {
    this.path = path;
    this.format = GraphFormat.of(path);
    this.instances = instances;
    if (!Files.isDirectory(path.toAbsolutePath().resolveSibling(""))) {
      throw new UsageException("--graph: the folder of " + path + " does not exist");
    }
    if (input != null && input.path().isPresent()) {
      for (int number = 1; number <= instances; number++) {
        refuseToReplace(input.path().get(), pathFor(number));
      }
    }
  }

  static String tooLarge() {
    return String.format(
        Locale.ROOT, "no graph was written: --graph takes at most %,d states", MOST_STATES);
  }

  /** Writes a space of at most {@link #MOST_STATES}, and returns the file. */
  Path write(ExploredInstance<?> subject) {
    Path file = pathFor(subject.number());
    String text = format.export(StateGraph.of(subject.problem(), MOST_STATES));
    try {
      WholeFile.write(file, text);
      return file;
    } catch (IOException failure) {
      throw WholeFile.failure(file, failure);
    }
  }

  private Path pathFor(int number) {
    String name = path.getFileName().toString();
    return instances == 1
        ? path
        : path.resolveSibling(name.replaceFirst("\\.[^.]*$", "-" + number + "$0"));
  }

  private static void refuseToReplace(Path input, Path file) {
    try {
      if (Files.exists(file) && Files.isSameFile(input, file)) {
        throw new UsageException("--graph: " + file + " is the input; name another file");
      }
    } catch (IOException failure) {
      throw WholeFile.failure(file, failure);
    }
  }
}
