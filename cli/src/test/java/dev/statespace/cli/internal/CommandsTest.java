package dev.statespace.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.statespace.cli.Shell;
import dev.statespace.config.SearchOptions;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CommandsTest {
  static List<String> commands() {
    return Commands.NAMES;
  }

  @ParameterizedTest
  @MethodSource("commands")
  void everyCommandHasHelpWithAnExample(String command, @TempDir Path folder) {
    Shell shell = Shell.in(folder);
    Shell.Outcome help = shell.line(command + " --help");

    assertThat(help.code()).isZero();
    assertThat(help.out()).startsWith("Usage: statespace " + command).contains("Example");
    assertThat(shell.line("help " + command)).isEqualTo(help);
    assertThat(shell.line("--help").out()).contains("\n  " + command + " ");
  }

  @Test
  void solveHasAFlagForEveryKeyOfTheConfiguration() {
    assertThat(Commands.model("solve").getCommandSpec().optionsMap())
        .containsKeys(SearchOptions.KEYS.stream().map(key -> "--" + key).toArray(String[]::new));
  }
}
