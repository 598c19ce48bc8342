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

  /** Reads the configuration, loads the plugins, and warns of any that cannot be used. */
  public Session open(Terminal terminal) {
    Session session = openPartly(terminal);
    session.plugins().warnings().forEach(terminal::warn);
    return session;
  }

  /** The same without the warnings, for a command that goes on to load more plugins. */
  public Session openPartly(Terminal terminal) {
    return new Session(terminal, config, plugins);
  }
}
