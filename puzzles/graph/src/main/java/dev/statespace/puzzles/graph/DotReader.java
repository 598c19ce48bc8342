package dev.statespace.puzzles.graph;

import dev.statespace.text.InputException;
import java.io.IOException;
import java.io.StringReader;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jgrapht.nio.Attribute;
import org.jgrapht.nio.ImportException;
import org.jgrapht.nio.dot.DOTEventDrivenImporter;

/** Reads DOT with JGraphT's importer. */
final class DotReader {
  private static final Pattern SYNTAX_ERROR = Pattern.compile("(?s)line (\\d+):(\\d+) (.{0,160})");

  private final Document document;
  private final boolean directed;
  private final boolean strict;
  private final EdgeTable table;
  private final CountingReader reader;
  private final Map<List<String>, Map<String, Field>> valuesByEnds = new HashMap<>();
  private final Map<String, Field> lastValues = new HashMap<>();

  private DotReader(Document document, DotOutline outline) {
    this.document = document;
    directed = outline.isDirected();
    strict = outline.isStrict();
    table = new EdgeTable(document, false);
    // The importer fails on a comment that ends without a line break.
    reader = new CountingReader(document.text() + "\n");
  }

  static EdgeTable read(Document document, DotOutline outline) {
    outline.check();
    return new DotReader(document, outline).importAll();
  }

  private EdgeTable importAll() {
    table.mayWeigh("label");
    DOTEventDrivenImporter importer = new DOTEventDrivenImporter(true, false);
    importer.addVertexConsumer(table::vertex);
    importer.addVertexAttributeConsumer(
        (key, value) -> {
          if (key.getSecond().equals("label") && value != null) {
            table.label(key.getFirst(), value.getValue());
          }
        });
    importer.addEdgeWithAttributesConsumer(
        (ends, attributes) -> addEdge(ends.getFirst(), ends.getSecond(), attributes));
    try {
      importer.importInput(reader);
    } catch (ImportException e) {
      throw syntaxError(String.valueOf(e.getMessage()));
    } catch (IndexOutOfBoundsException e) {
      // The importer trips over an '=' that has no value, and loses its own syntax error.
      int equals = Math.max(0, document.text().lastIndexOf('=', position()));
      throw document.error(equals, "not valid DOT: expected a value after '='");
    }
    return table;
  }

  private void addEdge(String from, String to, Map<String, Attribute> attributes) {
    Map<String, Field> values = new HashMap<>();
    attributes.forEach(
        (name, value) -> values.put(name, locate(name, value == null ? "" : value.getValue())));
    if (strict) {
      // A strict graph has no parallel edges: naming one again changes its attributes.
      List<String> ends =
          directed || from.compareTo(to) < 0 ? List.of(from, to) : List.of(to, from);
      Map<String, Field> earlier = valuesByEnds.putIfAbsent(ends, values);
      if (earlier != null) {
        earlier.putAll(values);
        return;
      }
    }
    table.addEdge(from, to, directed, values);
  }

  /**
   * The importer gives no places, but it reads only a word ahead, so a value's place is its last
   * mention so far. A repeated value keeps its place, or a default would be sought for each edge.
   */
  private Field locate(String name, String value) {
    Field last = lastValues.get(name);
    if (last == null || !last.text().equals(value.strip())) {
      String text = document.text();
      int key = Math.max(0, text.lastIndexOf(name, position()));
      int at = text.substring(key, Math.max(key, position())).indexOf(value, name.length());
      last = new Field(value.strip(), key + Math.max(0, at));
      lastValues.put(name, last);
    }
    return last;
  }

  private int position() {
    return Math.min(reader.consumed, document.text().length());
  }

  private InputException syntaxError(String message) {
    Matcher place = SYNTAX_ERROR.matcher(message);
    if (!place.find()) {
      return document.error(position(), message);
    }
    int line = Integer.parseInt(place.group(1));
    int column = Integer.parseInt(place.group(2)) + 1;
    return document.error(document.offset(line, column), "not valid DOT: " + place.group(3));
  }

  /** Knows how far the importer has read. */
  private static final class CountingReader extends StringReader {
    private int consumed;

    CountingReader(String text) {
      super(text);
    }

    @Override
    public int read() throws IOException {
      int character = super.read();
      consumed += character < 0 ? 0 : 1;
      return character;
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
      int count = super.read(buffer, offset, length);
      consumed += Math.max(0, count);
      return count;
    }
  }
}
