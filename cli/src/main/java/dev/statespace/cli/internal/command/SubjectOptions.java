package dev.statespace.cli.internal.command;

import dev.statespace.UsageException;
import dev.statespace.cli.internal.shell.Terminal;
import dev.statespace.lab.Subject;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The puzzles of a comparison. Each {@code --input} belongs to the {@code --puzzle} before it. */
final class SubjectOptions {
  @Option(
      names = "--puzzle",
      paramLabel = "PUZZLE",
      description = "A puzzle, with any options; repeatable. Default: a quick look at all.")
  List<String> puzzles = new ArrayList<>();

  @Option(
      names = "--input",
      paramLabel = "FILE",
      description = "A file for the --puzzle before it; repeatable. Default: its examples.")
  List<String> inputs = new ArrayList<>();

  @Spec(Spec.Target.MIXEE)
  @Nullable CommandSpec command;

  /** Reads the files. */
  List<Subject> read(Terminal terminal) {
    Iterator<String> puzzle = puzzles.iterator();
    Iterator<String> input = inputs.iterator();
    Deque<Subject> subjects = new ArrayDeque<>();
    for (OptionSpec option :
        Objects.requireNonNull(command).commandLine().getParseResult().matchedOptions()) {
      if (option.longestName().equals("--puzzle")) {
        subjects.add(Subject.of(puzzle.next()));
      } else if (option.longestName().equals("--input")) {
        if (subjects.isEmpty()) {
          throw new UsageException("--input " + input.next() + " needs a --puzzle before it");
        }
        subjects.add(subjects.removeLast().reading(terminal.read(input.next())));
      }
    }
    return List.copyOf(subjects);
  }
}
