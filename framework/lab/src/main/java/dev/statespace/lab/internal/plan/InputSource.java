package dev.statespace.lab.internal.plan;

import dev.statespace.internal.files.Digest;
import dev.statespace.internal.loading.Instances;
import dev.statespace.plugin.Catalog;
import dev.statespace.plugin.Configured;
import dev.statespace.plugin.Instance;
import dev.statespace.plugin.Puzzle;
import dev.statespace.text.Input;
import dev.statespace.text.OpenedFiles;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An input in a form that a worker can read for itself.
 *
 * @param puzzle the puzzle with the options for this input
 * @param name the file's path, or a name for the text
 * @param text null if it is to be read from the file
 * @param size what the generator was asked for; null if it was not generated
 */
public record InputSource(String puzzle, String name, @Nullable String text, @Nullable Integer size)
    implements Serializable {
  /**
   * What a source held when it was read.
   *
   * @param instances in their order in the input
   * @param digest a hash of the text and of every other file that reading it opened
   */
  public record Content(List<Instance> instances, String digest) {}

  /** A file stays a file, so that it can refer to those beside it; a pipe can be read only once. */
  public static InputSource of(String puzzle, Input input) {
    boolean canBeReopened =
        input.path().filter(Files::isRegularFile).filter(file -> !isDescriptor(file)).isPresent();
    return new InputSource(puzzle, input.name(), canBeReopened ? null : input.text(), null);
  }

  /** Reads the instances. */
  public Content read(Catalog catalog) {
    Configured<Puzzle> reader = catalog.puzzle(puzzle);
    Input input = text == null ? Input.of(Path.of(name)) : Input.of(name, text);
    Digest digest = new Digest();
    digest.add(input.text());
    Set<Path> opened = new LinkedHashSet<>();
    List<Instance> instances = OpenedFiles.during(opened::add, () -> Instances.read(reader, input));
    opened.forEach(file -> digest.add(Digest.ofContent(file)));
    return new Content(List.copyOf(instances), digest.hex());
  }

  /** A name such as /dev/stdin means something else in another process. */
  private static boolean isDescriptor(Path file) {
    return file.startsWith("/dev/stdin") || file.startsWith("/dev/fd") || file.startsWith("/proc");
  }
}
