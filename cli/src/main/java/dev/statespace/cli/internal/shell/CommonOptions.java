package dev.statespace.cli.internal.shell;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that looks up a puzzle. */
public final class CommonOptions {
  @Option(
      names = "--config",
      paramLabel = "FILE",
      description = "A TOML file of defaults. Default: statespace.toml in the working folder.")
  private @Nullable String config;

  @Option(
      names = "--plugin",
      paramLabel = "PATH",
      description = "A .java file, a jar or a folder of them to load; repeatable.")
  private List<String> plugins = new ArrayList<>();

  /** Reads the configuration and loads the plugins. */
  public Session open(Terminal terminal) {
    return new Session(terminal, config, plugins);
  }
}
