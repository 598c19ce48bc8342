package dev.statespace.cli.internal.solve;

import dev.statespace.cli.internal.shell.Flags;
import dev.statespace.cli.internal.shell.Session;
import dev.statespace.cli.internal.shell.Subcommand;
import dev.statespace.cli.internal.shell.Terminal;
import dev.statespace.config.SearchOptions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A shortcut for the commonest command line, {@code solve PUZZLE [FILE]... [--key value]...}.
 * Building picocli's model takes longer than solving a small input does. Any line that is less
 * plain, or wrong in its form, is left to picocli.
 */
public final class PlainSolve implements Subcommand {
  private final List<String> operands = new ArrayList<>();
  private final List<String> plugins = new ArrayList<>();
  private final Map<String, String> values = new HashMap<>();

  private PlainSolve() {}

  /** The command, or null if the line is not a plain one. */
  public static @Nullable Subcommand parse(List<String> words) {
    if (words.isEmpty() || !words.get(0).equals("solve")) {
      return null;
    }
    PlainSolve solve = new PlainSolve();
    int next = 1;
    while (next < words.size()) {
      String word = words.get(next++);
      if (!word.startsWith("-") || word.equals("-")) {
        solve.operands.add(word);
      } else if (next == words.size() || !solve.accept(word, words.get(next++))) {
        return null;
      }
    }
    return solve.operands.isEmpty() ? null : solve;
  }

  private boolean accept(String flag, String value) {
    if (!flag.startsWith("--") || value.startsWith("-")) {
      return false;
    }
    if (flag.equals("--plugin")) {
      return plugins.add(value);
    }
    return SearchOptions.KEYS.contains(flag.substring(2))
        && values.put(flag.substring(2), value) == null;
  }

  @Override
  public int run(Terminal terminal) {
    SearchOptions flags = SearchOptions.none();
    for (String key : SearchOptions.KEYS) {
      flags = Flags.add(flags, key, values.get(key));
    }
    Session session = new Session(terminal, null, plugins);
    if (!plugins.isEmpty()) {
      session.plugins().warnings().forEach(terminal::warn);
    }
    return new SolveRun(terminal, session, operands.get(0), flags, Wanted.ONE_SOLUTION)
        .solve(operands.subList(1, operands.size()));
  }
}
