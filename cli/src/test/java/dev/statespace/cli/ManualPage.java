package dev.statespace.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A Markdown page of the manual. */
record ManualPage(Path path, String text) {
  private static final Path ROOT = Path.of("..");
  private static final Pattern BLOCK =
      Pattern.compile("(?ms)^ *```(\\w*)(?: title=\"([^\"]+)\")? *\\R(.*?)^ *```");
  private static final Pattern TYPE =
      Pattern.compile("(?m)^ {0,3}(public )?(?:\\w+ )*(?:class|record|interface|enum) (\\w+)");
  private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)]+)\\)");
  private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.*)");

  /** A fenced block. Its title, if it has one, is the file that the reader is told to save. */
  record Block(String language, String title, int linesBefore, String code) {
    boolean isJava() {
      return language.equals("java");
    }

    /** The public type of a Java block, or else its first. */
    String type() {
      return TYPE.matcher(code.stripIndent())
          .results()
          .min(Comparator.comparing(type -> type.group(1) == null))
          .orElseThrow(() -> new AssertionError("no type is declared in\n" + code))
          .group(2);
    }
  }

  static List<ManualPage> all() throws IOException {
    List<ManualPage> pages = new ArrayList<>(List.of(read(ROOT.resolve("README.md"))));
    try (Stream<Path> docs = Files.walk(ROOT.resolve("docs"))) {
      for (Path path : docs.filter(file -> file.toString().endsWith(".md")).sorted().toList()) {
        pages.add(read(path));
      }
    }
    return pages;
  }

  static ManualPage read(Path path) throws IOException {
    return new ManualPage(path, Files.readString(path));
  }

  List<Block> blocks() {
    return BLOCK
        .matcher(text)
        .results()
        .map(
            found ->
                new Block(
                    found.group(1),
                    found.group(2) == null ? "" : found.group(2),
                    (int) text.substring(0, found.start(3)).lines().count(),
                    found.group(3)))
        .toList();
  }

  /** The targets of its links within the project. */
  List<String> links() {
    return LINK.matcher(prose()).results().map(link -> link.group(1)).toList();
  }

  /** Its headings, as links spell them. */
  List<String> anchors() {
    return HEADING
        .matcher(prose())
        .results()
        .map(heading -> heading.group(1).toLowerCase(Locale.ROOT))
        .map(heading -> heading.replaceAll("[^\\w -]", "").replace(' ', '-'))
        .toList();
  }

  private String prose() {
    return BLOCK.matcher(text).replaceAll("");
  }

  @Override
  public String toString() {
    return ROOT.relativize(path).toString();
  }
}
