package dev.statespace.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.statespace.cli.Shell.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A command of the manual, with the output shown for it, in which an ellipsis stands for any text.
 * A pipeline's {@code statespace} runs in this JVM, and anything else in a real shell.
 */
record ShellExample(String command, String shown) {
  private static final Pattern IN_PROCESS =
      Pattern.compile("(?:cli/)?statespace (.*?)(?: > (\\S+))?(?: +#.*)?");
  private static final Pattern NEEDS_ANOTHER_BUILD = Pattern.compile("^mvn |--spark ");

  /** A comparison is run for its options and files; timing it in full would take minutes. */
  private static final List<String> BRIEFLY = List.of("--sample=2", "--repeats=1", "--warmup=0");

  /** The lines of an sh block, or those after the prompts of a console block. */
  static List<ShellExample> in(ManualPage.Block block) {
    String code = block.code().replace("\\\n", "");
    Stream<String> examples =
        switch (block.language()) {
          case "sh" -> code.lines();
          case "console" -> Pattern.compile("(?m)^\\$ ").splitAsStream(code);
          default -> {
            assertThat(code).doesNotContainPattern("(?m)^(\\$|(cli/)?statespace) ");
            yield Stream.empty();
          }
        };
    return examples
        .filter(example -> !example.isBlank())
        .map(example -> (example + "\n").split("\n", 2))
        .map(parts -> new ShellExample(parts[0], parts[1].strip()))
        .filter(example -> !NEEDS_ANOTHER_BUILD.matcher(example.command).find())
        .toList();
  }

  /** Runs it, and fails unless it succeeds, or is refused as the manual shows. */
  void check(Path folder) throws IOException, InterruptedException {
    Outcome outcome = new Outcome(0, "", "");
    for (String stage : command.split(" \\| ", -1)) {
      assertThat(outcome.code()).as("%s%n%s", command, outcome).isZero();
      outcome = run(stage, outcome.out(), folder);
    }
    int code = shown.startsWith("statespace: ") ? 2 : 0;
    assertThat(outcome.code()).as("%s%n%s", command, outcome).isEqualTo(code);
    if (!shown.isEmpty()) {
      assertThat((outcome.out() + outcome.err()).replace(folder + "/", "").strip())
          .as(command)
          .matches(Stream.of(shown.split("…", -1)).map(Pattern::quote).collect(joining("(?s:.*)")));
    }
  }

  private static Outcome run(String stage, String input, Path folder)
      throws IOException, InterruptedException {
    Matcher own = IN_PROCESS.matcher(stage);
    if (!own.matches()) {
      assertThat(input).as("only statespace can read a pipe here").isEmpty();
      return Script.run(folder, withThisBuild(stage));
    }
    List<String> words =
        new ArrayList<>(Script.run(folder, "printf '%s\\n' " + own.group(1)).lines());
    if (words.get(0).equals("compare")) {
      words.addAll(BRIEFLY);
    }
    Outcome outcome = Shell.in(folder).stdin(input).run(words.toArray(String[]::new));
    if (own.group(2) != null) {
      Files.writeString(folder.resolve(own.group(2)), outcome.out());
    }
    return outcome;
  }

  /** The jars are not packed yet, so this test's class path stands in for them. */
  private static String withThisBuild(String line) {
    String jars = System.getProperty("java.class.path");
    return "PATH=$JAVA_HOME/bin:$PATH\n"
        + line.replace("statespace ", "java -cp '$LIB/*' " + Main.class.getName() + " ")
            .replace("cli/target/statespace/lib/*", jars)
            .replace("$LIB/*", jars);
  }
}
