package dev.statespace.plugin;

import dev.statespace.UsageException;
import dev.statespace.internal.Hashing;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;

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

  /** What stands above the instances in an input that holds so many. */
  default String fileHeader(int size, int count, Options options) {
    return "";
  }

  /** What stands between two instances. */
  default String instanceSeparator() {
    return "";
  }

  /** A size whose instances are solved quickly. */
  default int defaultSize() {
    return 10;
  }

  /** The input that holds {@code count} instances made from a seed. */
  default String generate(int size, int count, long seed, Options options) {
    StringBuilder text = new StringBuilder();
    generate(size, count, seed, options, text::append);
    return text.toString();
  }

  /** The same input, handed over a piece at a time. */
  default void generate(int size, int count, long seed, Options options, Consumer<String> text) {
    // Random's first draws are alike for nearby seeds, and people choose 1, 2, 3.
    Random random = new Random(Hashing.of(seed));
    text.accept(fileHeader(size, count, options));
    for (int i = 0; i < count; i++) {
      text.accept((i == 0 ? "" : instanceSeparator()) + instance(size, random, options));
    }
  }

  /** Five inputs of one size, from the seeds 1 to 5, for {@link Puzzle#benchmarks()}. */
  default List<Example> benchmarks(int size, Options options) {
    List<Example> examples = new ArrayList<>();
    for (int seed = 1; seed <= 5; seed++) {
      String name = "size " + size + " seed " + seed;
      examples.add(new Example(name, generate(size, 1, seed, options), options.toString()));
    }
    return examples;
  }
}
