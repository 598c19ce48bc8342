package dev.statespace.jgrapht;

import static org.jgrapht.nio.DefaultAttribute.createAttribute;

import dev.statespace.State;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jgrapht.nio.Attribute;
import org.jgrapht.nio.AttributeType;
import org.jgrapht.nio.DefaultAttribute;
import org.jgrapht.nio.GraphExporter;
import org.jgrapht.nio.dot.DOTExporter;
import org.jgrapht.nio.graphml.GraphMLExporter;
import org.jgrapht.nio.graphml.GraphMLExporter.AttributeCategory;
import org.jgrapht.nio.json.JSONExporter;

/** Sets up JGraphT's exporters for a state graph, and escapes what they do not. */
final class Export<S extends State> {
  private static final Pattern NOT_IN_XML =
      Pattern.compile("[^\\t\\n\\r\\x20-\\x{D7FF}\\x{E000}-\\x{FFFD}\\x{10000}-\\x{10FFFF}]");
  private static final String REPLACEMENT_CHARACTER = Character.toString(0xFFFD);

  private final StateGraph<S> space;

  Export(StateGraph<S> space) {
    this.space = space;
  }

  /** Gives text and takes no writer, because the exporters swallow a writer's errors. */
  private String text(GraphExporter<S, Move> exporter) {
    StringWriter text = new StringWriter();
    exporter.exportGraph(space.graph(), text);
    return text.toString().stripTrailing() + "\n";
  }

  String dot() {
    DOTExporter<S, Move> exporter = new DOTExporter<>();
    exporter.setVertexAttributeProvider(this::drawnState);
    exporter.setEdgeAttributeProvider(move -> describe(move, Export::dotText));
    return text(exporter);
  }

  String graphMl() {
    GraphMLExporter<S, Move> exporter = new GraphMLExporter<>();
    exporter.setExportEdgeWeights(true);
    exporter.registerAttribute("label", AttributeCategory.ALL, AttributeType.STRING);
    exporter.registerAttribute("start", AttributeCategory.NODE, AttributeType.BOOLEAN);
    exporter.registerAttribute("goal", AttributeCategory.NODE, AttributeType.BOOLEAN);
    exporter.setVertexAttributeProvider(state -> describe(state, Export::printable));
    exporter.setEdgeAttributeProvider(move -> describe(move, Export::printable));
    return text(exporter);
  }

  String json() {
    JSONExporter<S, Move> exporter = new JSONExporter<>();
    exporter.setVertexAttributeProvider(state -> describe(state, UnaryOperator.identity()));
    exporter.setEdgeAttributeProvider(move -> describe(move, UnaryOperator.identity()));
    return text(exporter);
  }

  private Map<String, Attribute> drawnState(S state) {
    Map<String, Attribute> attributes = describe(state, Export::dotText);
    attributes.put("shape", createAttribute("box"));
    attributes.put("fontname", createAttribute("monospace"));
    if (space.starts().contains(state)) {
      attributes.put("style", createAttribute("bold"));
    }
    if (space.goals().contains(state)) {
      attributes.put("peripheries", createAttribute(2));
    }
    return attributes;
  }

  private Map<String, Attribute> describe(S state, UnaryOperator<String> escape) {
    Map<String, Attribute> attributes = new LinkedHashMap<>();
    attributes.put("label", createAttribute(escape.apply(space.draw(state))));
    attributes.put("start", createAttribute(space.starts().contains(state)));
    attributes.put("goal", createAttribute(space.goals().contains(state)));
    return attributes;
  }

  private static Map<String, Attribute> describe(Move move, UnaryOperator<String> escape) {
    String weight = BigDecimal.valueOf(move.cost()).stripTrailingZeros().toPlainString();
    Map<String, Attribute> attributes = new LinkedHashMap<>();
    attributes.put("label", createAttribute(escape.apply(move.action())));
    attributes.put("weight", new DefaultAttribute<>(weight, AttributeType.DOUBLE));
    return attributes;
  }

  /**
   * The exporter escapes quotes alone, but Graphviz also obeys backslashes and entities. A
   * backslash becomes an entity, since not every reader agrees on where a string with a doubled one
   * ends.
   */
  private static String dotText(String text) {
    String plain = printable(text).replace("&", "&amp;").replace("\\", "&#92;&#92;");
    // Lines are set flush left, or a board's rows would be centred one by one.
    return plain.lines().count() > 1 ? String.join("\\l", plain.lines().toList()) + "\\l" : plain;
  }

  private static String printable(String text) {
    return NOT_IN_XML.matcher(text).replaceAll(REPLACEMENT_CHARACTER);
  }
}
