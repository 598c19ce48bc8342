package dev.statespace.plugin;

import dev.statespace.UsageException;
import dev.statespace.internal.Hashing;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Makes random inputs for a puzzle. The same seed must give the same text. */
@FunctionalInterface
public interface Generator {
  /**
   * The text of one instance, ending in a newline.
   *
   * @param size how large or hard it is, in a measure of the puzzle's choosing
   * @throws UsageException if the puzzle has no instance of that size
   */
  String instance(int size, Random random, Options options);

  /** The input that holds these instances, with any header that it needs. */
  default String file(List<String> instances) {
    return String.join("", instances);
  }

  /** A size whose instances are solved quickly. */
  default int defaultSize() {
    return 10;
  }

  /** The input that holds {@code count} instances made from a seed. */
  default String generate(int size, int count, long seed, Options options) {
    // Random's first draws are alike for nearby seeds, and people choose 1, 2, 3.
    Random random = new Random(Hashing.of(seed));
    List<String> instances = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      instances.add(instance(size, random, options));
    }
    return file(instances);
  }
}
