package dev.statespace.cli.internal.shell;

import dev.statespace.UsageException;
import dev.statespace.config.Configuration;
import dev.statespace.config.ConfiguredSearch;
import dev.statespace.config.Plugins;
import dev.statespace.config.SearchOptions;
import dev.statespace.internal.wording.Suggestions;
import dev.statespace.plugin.Catalog;
import dev.statespace.plugin.Configured;
import dev.statespace.plugin.Puzzle;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The configuration and the plugins that a command works with. */
public final class Session {
  private static final String DEFAULT_FILE = "statespace.toml";

  private final Terminal terminal;
  private final Configuration configuration;
  private final Plugins plugins;

  /**
   * Reads the configuration and loads the plugins.
   *
   * @param configFile the file that the user named, if any
   */
  public Session(Terminal terminal, @Nullable String configFile, List<String> pluginFlags) {
    this.terminal = terminal;
    List<Path> paths = new ArrayList<>();
    for (String plugin : pluginFlags) {
      paths.add(terminal.path(plugin));
    }
    if (configFile != null) {
      configuration = Configuration.read(terminal.read(configFile));
      paths.addAll(configuration.plugins());
    } else {
      configuration = foundByDefault(terminal);
    }
    plugins = Plugins.load(ServiceIndex.bundled(), paths);
    for (String warning : configuration.checkPuzzleNames(catalog())) {
      terminal.warn(warning);
    }
  }

  private static Configuration foundByDefault(Terminal terminal) {
    if (!terminal.path(DEFAULT_FILE).toFile().exists()) {
      return Configuration.empty();
    }
    Configuration found = Configuration.read(terminal.read(DEFAULT_FILE));
    if (!found.plugins().isEmpty()) {
      terminal.warn(
          "the plugins in statespace.toml are not loaded, since they run code;"
              + " to load them, add --config statespace.toml");
    }
    return found;
  }

  /** The installed puzzles, strategies and heuristics, and those of the plugins. */
  public Catalog catalog() {
    return plugins.catalog();
  }

  /** The plugins, with their paths and their fingerprint. */
  public Plugins plugins() {
    return plugins;
  }

  /** The configuration file, which may be empty. */
  public Configuration configuration() {
    return configuration;
  }

  /** The puzzle for a text such as {@code name:key=value}. */
  public Configured<Puzzle> puzzle(String label) {
    Configured<Puzzle> puzzle;
    try {
      puzzle = catalog().puzzle(label);
    } catch (UsageException refused) {
      throw new UsageException(refused.getMessage() + advice(label));
    }
    terminal.using(puzzle.value());
    return puzzle;
  }

  /** Whether the text names a loaded puzzle, whatever its options. */
  public boolean hasPuzzle(String label) {
    return puzzleNames().contains(nameIn(label));
  }

  private String advice(String label) {
    if (label.endsWith(".java") || label.endsWith(".jar")) {
      return "\nName the puzzle first, and then its file: PUZZLE --plugin " + label;
    }
    return plugins.paths().isEmpty() && !Suggestions.isSlip(nameIn(label), puzzleNames())
        ? "\nA puzzle of your own needs --plugin with its file."
        : "";
  }

  private List<String> puzzleNames() {
    return catalog().puzzles().stream().map(Puzzle::name).toList();
  }

  private static String nameIn(String label) {
    return label.split(":", 2)[0];
  }

  /** The search that the flags, the environment and the file choose, as Guice would inject it. */
  public ConfiguredSearch configured(SearchOptions flags) {
    return ConfiguredSearch.of(catalog(), flags, configuration);
  }

  /** The flags, then the environment, then the file's table for the puzzle, then its top. */
  public SearchOptions options(Puzzle puzzle, SearchOptions flags) {
    return configured(flags).forPuzzle(puzzle.name()).options();
  }

  /** From now on, a call to a plugin that outlasts the options' timeout ends the program. */
  public void endIfStuck(SearchOptions options) {
    if (terminal.isThisProcess() && !plugins.paths().isEmpty() && options.timeout().isPresent()) {
      new StuckWatch(options.timeout().get()).start(terminal);
    }
  }

  /** The threads that the options allow: every core, unless they say otherwise. */
  public static int threads(SearchOptions options) {
    return options.threads().orElse(Runtime.getRuntime().availableProcessors());
  }
}
