package dev.statespace.jgrapht;

import dev.statespace.State;
import dev.statespace.UsageException;
import java.nio.file.Path;
import java.util.Locale;

/**
 * A file format for a {@link StateGraph}. States are numbered from 1 in breadth-first order and
 * carry {@code label} (the drawing), {@code start} and {@code goal}. Moves carry {@code label} (the
 * action) and {@code weight}.
 */
public enum GraphFormat {
  /** For Graphviz. */
  DOT,
  /** For Gephi, yEd and NetworkX. */
  GRAPHML,
  /** JGraphT's lists of {@code nodes} and {@code edges}. */
  JSON;

  /**
   * The format that a file's name asks for.
   *
   * @throws UsageException if its ending names none
   */
  public static GraphFormat of(Path file) {
    String name = file.toString().toLowerCase(Locale.ROOT);
    return switch (name.substring(Math.max(0, name.lastIndexOf('.')))) {
      case ".dot", ".gv" -> DOT;
      case ".graphml", ".xml" -> GRAPHML;
      case ".json" -> JSON;
      default ->
          throw new UsageException(
              "cannot tell the format of '" + file + "': end it in .dot, .graphml or .json");
    };
  }

  /** The text of the file, to be saved as UTF-8. */
  public <S extends State> String export(StateGraph<S> space) {
    Export<S> export = new Export<>(space);
    return switch (this) {
      case DOT -> export.dot();
      case GRAPHML -> export.graphMl();
      case JSON -> export.json();
    };
  }
}
