package dev.statespace.cli.internal.command;

import dev.statespace.cli.internal.shell.Flags;
import dev.statespace.internal.settings.Units;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flag {@code --max-moves}. */
final class MoveLimit {
  @Option(
      names = "--max-moves",
      paramLabel = "N",
      description = "Look only at paths of at most N moves, whatever they cost.")
  private @Nullable String text;

  OptionalInt given() {
    return Flags.read(
        "max-moves",
        text,
        number -> OptionalInt.of((int) Units.count(number, 0, Integer.MAX_VALUE)),
        OptionalInt.empty());
  }
}
