package dev.statespace.spark.internal;

import dev.statespace.Problem;
import dev.statespace.Trait;
import dev.statespace.UsageException;
import dev.statespace.config.Plugins;
import dev.statespace.explore.Explorer;
import dev.statespace.internal.explore.Recipe;
import dev.statespace.internal.explore.layers.WordRules;
import dev.statespace.plugin.Configured;
import dev.statespace.plugin.Puzzle;
import dev.statespace.text.Input;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Recipe} in a form that travels: texts and files, and none of the plugin's objects. Each
 * executor builds the problem from it once.
 */
final class Blueprint implements Serializable {
  private static final long serialVersionUID = 1;

  /** Held while the code of a problem that is not thread safe runs in this process. */
  private static final Object ONE_AT_A_TIME = new Object();

  private record Text(String name, String content, @Nullable String path) implements Serializable {
    /** From the same path, if this machine has it, since an input may name files beside it. */
    Input open() {
      if (path != null && Files.isRegularFile(Path.of(path))) {
        Input file = Input.of(Path.of(path));
        if (file.text().equals(content)) {
          return file;
        }
      }
      return Input.of(name, content);
    }
  }

  private final List<ShippedPlugin> plugins;
  private final String puzzle;
  private final @Nullable Text text;
  private final int instance;
  private final long fingerprint;
  private transient @Nullable WordRules<?> rules;

  /** Describes the problem that the driver built from the recipe. */
  Blueprint(Recipe recipe, WordRules<?> original) {
    Input input = recipe.input();
    this.plugins = recipe.plugins().stream().map(ShippedPlugin::read).toList();
    this.puzzle = recipe.puzzle();
    this.text = input == null ? null : new Text(input.name(), input.text(), pathOf(input));
    this.instance = recipe.instance();
    this.fingerprint = original.key(puzzle);
  }

  /** The rules, built on first use. */
  WordRules<?> rules() {
    synchronized (ONE_AT_A_TIME) {
      if (rules == null) {
        try {
          rules = rebuild();
        } catch (RuntimeException failure) {
          throw RemoteFailure.portable(failure);
        }
      }
      return rules;
    }
  }

  private WordRules<?> rebuild() {
    WordRules<?> rebuilt = WordRules.of(buildProblem());
    if (rebuilt.key(puzzle) != fingerprint) {
      throw new UsageException(
          "an executor built a different problem from the same input: "
              + puzzle
              + " must depend only on its options, its input and files that every machine has");
    }
    return rebuilt;
  }

  /** What a task must hold while it calls the rules. */
  Object lock() {
    return rules().problem().traits().contains(Trait.THREAD_SAFE) ? new Object() : ONE_AT_A_TIME;
  }

  private Problem<?> buildProblem() {
    List<Path> files = plugins.stream().map(ShippedPlugin::unpack).toList();
    Configured<Puzzle> found = Plugins.load(files).catalog().puzzle(puzzle);
    if (text == null) {
      return Explorer.backwardFromGoals(found.value().solvedProblem(found.options()).orElseThrow())
          .problem();
    }
    return found.value().read(text.open(), found.options()).get(instance).problem().unpruned();
  }

  private static @Nullable String pathOf(Input input) {
    return input.path().map(path -> path.toAbsolutePath().toString()).orElse(null);
  }
}
