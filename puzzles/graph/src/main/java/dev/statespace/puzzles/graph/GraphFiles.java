package dev.statespace.puzzles.graph;

import dev.statespace.puzzles.graph.GraphOptions.RowLayout;
import dev.statespace.text.Input;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Pattern;

/** Tells the formats apart by how they begin. Whatever is none of the others is a plain file. */
final class GraphFiles {
  /** The name and the opening of each format that is not read, and could pass for a plain file. */
  private static final List<List<String>> FOREIGN =
      List.of(
          List.of("GML", "(?:(?:Creator|Version)\\b.*+\\s++){0,9}graph\\s*+\\["),
          List.of("JSON", "(?:\\[\\s*+)?\\{\\s*+\"[^\"]*+\"\\s*+:"),
          List.of("a Python dictionary", "(?:\\w++ ?= ?)?(?:\\[[^{\\]]*+)?\\{[^:{}\\n]++:"),
          List.of("Mermaid", "(?:graph|flowchart) (?:T[BD]|BT|LR|RL);?\\s"),
          List.of("Pajek", "(?i)\\*(?:vertices|network)\\s"),
          List.of("TSPLIB", "NAME\\s*+:.*+\\s++(?:COMMENT|TYPE)\\s*+:"),
          List.of("STP", "(?i)33D32945|SECTION\\h++(?:Graph|Comment)\\s"),
          List.of("TNTP", "<NUMBER OF "),
          List.of("Prolog", "[a-z]\\w*+\\([^()\\n]*+\\)\\.\\s"),
          List.of("LGL", "# \\d++\\n(?:\\d++ [\\d.]++\\n)++# \\d++\\n"),
          List.of("LEDA", "LEDA\\.GRAPH"));

  private GraphFiles() {}

  static List<LoadedGraph> read(Input input, GraphOptions options) {
    String firstWord = input.copy().nextToken("a graph").text();
    if (options.find(GraphOptions.LAYOUT).orElse(RowLayout.AUTO) != RowLayout.AUTO) {
      return List.of(LoadedGraph.of(PlainLayouts.read(new GraphText(input), options)));
    }
    if (firstWord.matches("<[?!].*|<(\\w+:)?(graph|gexf|html|svg).*")) {
      return List.of(LoadedGraph.of(GraphMlReader.read(SealedXml.decode(input), options)));
    }
    if (firstWord.contains("%") && MatrixMarketReader.recognises(input.copy().nextLine("a line"))) {
      return List.of(MatrixMarketReader.read(input, options));
    }
    if (DimacsReader.recognises(input.copy())) {
      return DimacsReader.read(input, options);
    }
    GraphText text = new GraphText(input);
    OptionalInt dot = DotReader.start(text);
    if (dot.isPresent()) {
      return DotReader.read(text, dot.getAsInt(), options).stream().map(LoadedGraph::of).toList();
    }
    for (List<String> format : FOREIGN) {
      String opening = "\\s*+(?:[#%].*+\\s++){0,99}?(?:" + format.get(1) + ")";
      if (Pattern.compile(opening).matcher(text.text()).lookingAt()) {
        throw text.error(
            0,
            "this looks like %s, which is not read; save it as GraphML, DOT or a table of edges"
                .formatted(format.get(0)));
      }
    }
    return List.of(LoadedGraph.of(PlainLayouts.read(text, options)));
  }
}
