package dev.statespace.puzzles.graph;

import dev.statespace.plugin.Options;
import dev.statespace.text.Input;
import java.util.List;

/** Tells the formats apart by their content. Whatever is none of the other three is CSV. */
final class Formats {
  private Formats() {}

  static List<Network> read(Input input, Options options) {
    String firstWord = input.copy().nextToken("a graph: DIMACS, DOT, GraphML or CSV").text();
    if (firstWord.startsWith("<?")
        || firstWord.startsWith("<!")
        || firstWord.matches("<(\\w+:)?(graph|gexf|html|svg).*")) {
      return List.of(GraphMlReader.read(new Document(input)).toNetwork(options));
    }
    if (DimacsReader.recognises(input.copy())) {
      return DimacsReader.read(input, options);
    }
    Document document = new Document(input);
    DotOutline outline = new DotOutline(document);
    EdgeTable table =
        outline.isDot() ? DotReader.read(document, outline) : CsvReader.read(document);
    return List.of(table.toNetwork(options));
  }
}
