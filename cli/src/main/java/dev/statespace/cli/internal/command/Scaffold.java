package dev.statespace.cli.internal.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.statespace.cli.internal.shell.Installation;
import dev.statespace.plugin.Puzzle;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;

/** The texts that {@code new} writes for a puzzle's name. */
final class Scaffold {
  private final String puzzleTemplate = template("Puzzle.java");
  private final String testTemplate = template("PuzzleTest.java");
  private final String name;
  private final String className;

  Scaffold(String name) {
    this.name = name;
    String camelCase =
        Pattern.compile("(?:^|[-_]+)(.?)")
            .matcher(name)
            .replaceAll(word -> word.group(1).toUpperCase(Locale.ROOT));
    // A class called State or List would hide the type that the template means.
    String code = (puzzleTemplate + testTemplate).replaceAll("//.*|/\\*.*\\*/", "");
    boolean taken = Pattern.compile("\\b" + camelCase + "\\b").matcher(code).find();
    className = taken || !SourceVersion.isName(camelCase) ? "My" + camelCase : camelCase;
  }

  String fileName() {
    return className + ".java";
  }

  /** The plugin as one file. */
  String source() {
    return fill(puzzleTemplate);
  }

  /** The files of a Maven project, by their paths within it. */
  Map<String, String> project() {
    String word = className.toLowerCase(Locale.ROOT);
    String packageName = "com.example." + (SourceVersion.isName(word) ? word : "my" + word);
    String folder = "/java/" + packageName.replace('.', '/') + "/";
    String heading = "package " + packageName + ";\n\n";
    return Map.of(
        "pom.xml",
        fill(template("pom.xml")),
        ".gitignore",
        "target/\n",
        "src/main" + folder + fileName(),
        heading + source(),
        "src/test" + folder + className + "Test.java",
        heading + fill(testTemplate),
        "src/main/resources/META-INF/services/" + Puzzle.class.getName(),
        packageName + "." + className + "\n");
  }

  private String fill(String template) {
    return template
        .replace("__CLASS__", className)
        .replace("__VERSION__", Installation.version())
        .replace("__NAME__", name);
  }

  private static String template(String file) {
    try (InputStream text = Scaffold.class.getResourceAsStream(file + ".template")) {
      return new String(text.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
