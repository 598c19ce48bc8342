package dev.statespace.internal.settings;

import dev.statespace.text.Input;
import dev.statespace.text.InputException;
import java.util.List;
import java.util.Optional;
import org.tomlj.Toml;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;

/** Runs the TOML parser, and gives each of its failures a place and, if it is common, a remedy. */
final class TomlSyntax {
  static final String BACKSLASH_HINT =
      " (write a path with / or in single quotes, as in 'C:\\data')";

  private TomlSyntax() {}

  static TomlTable parse(Input input) {
    Optional<TomlParseResult> parsed;
    try {
      parsed = attempt(input.text());
    } catch (TomlParseError e) {
      throw syntaxError(input, e);
    }
    if (parsed.isEmpty()) {
      int line = firstFatalLine(input.text().lines().toList());
      throw new InputException(input.name(), line, 1, "not valid TOML, or nested too deeply");
    }
    if (parsed.get().hasErrors()) {
      throw syntaxError(input, parsed.get().errors().get(0));
    }
    return parsed.get();
  }

  /** Empty where the parser gives up without a position. */
  private static Optional<TomlParseResult> attempt(String text) {
    try {
      return Optional.of(Toml.parse(text));
    } catch (TomlParseError placed) {
      throw placed;
    } catch (RuntimeException | AssertionError | StackOverflowError unplaced) {
      return Optional.empty();
    }
  }

  /** Bisects for the fewest lines from the top on which the parser gives up. */
  private static int firstFatalLine(List<String> lines) {
    int low = 1;
    int high = lines.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (isFatal(lines.subList(0, middle))) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }

  private static boolean isFatal(List<String> lines) {
    try {
      return attempt(String.join("\n", lines)).isEmpty();
    } catch (TomlParseError placed) {
      return false;
    }
  }

  private static InputException syntaxError(Input input, TomlParseError error) {
    TomlPosition at = error.position();
    String problem = String.valueOf(error.getMessage());
    return new InputException(input.name(), at.line(), at.column(), problem + hint(problem));
  }

  /** The parser writes a character that is not ASCII as an escape, which few would recognise. */
  private static String hint(String problem) {
    if (problem.contains("escape sequence")) {
      return BACKSLASH_HINT;
    }
    if (problem.startsWith("Unexpected '\\u00a0")) {
      return " (that is a no-break space; type a plain one)";
    }
    if (problem.matches("Unexpected '\\\\u201[89cde].*")) {
      return " (that is a curly quote; type a straight one)";
    }
    return problem.contains("expected ', \"") || problem.contains("expected a newline")
        ? " (text needs quotes, as in timeout = \"10s\")"
        : "";
  }
}
