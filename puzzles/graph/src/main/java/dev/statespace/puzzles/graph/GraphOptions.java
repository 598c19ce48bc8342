package dev.statespace.puzzles.graph;

import dev.statespace.plugin.Option;
import dev.statespace.plugin.Options;
import dev.statespace.text.InputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The options that one input is read with, and those that it turns out to need. A reader that asks
 * for an option reads on as if it had been given, so that one refusal can name them all.
 */
final class GraphOptions {
  /** Which ways the edges can be travelled. */
  enum EdgeKind {
    DIRECTED,
    UNDIRECTED,
    DRAWN
  }

  /** What stands before the decimals of a number. */
  enum DecimalMark {
    POINT,
    COMMA
  }

  /** Whether names that differ only in case or blanks are one vertex. */
  enum NameMatch {
    EXACT,
    LOOSE
  }

  /** What {@code from} and {@code to} hold. */
  enum EndName {
    ID,
    LABEL
  }

  /** What a 0 in a matrix is. */
  enum ZeroCell {
    NONE,
    FREE
  }

  /** What the rows of a plain file are. */
  enum RowLayout {
    AUTO,
    EDGES,
    COUNTED,
    ADJACENCY,
    WEIGHTED_ADJACENCY,
    COUNTED_ADJACENCY,
    MATRIX,
    METIS,
    TGF,
    DASHED;

    String word() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  static final Option<String> FROM = Option.text("from", "the vertex to start at");
  static final Option<String> TO = Option.text("to", "the vertex to reach, or none");
  static final Option<String> WEIGHT =
      Option.text("weight", "the column or attribute with the weights, or none to count edges");
  static final Option<EdgeKind> EDGES =
      Option.choice("edges", "which ways edges go, whatever the file says", EdgeKind.class);
  static final Option<DecimalMark> DECIMAL =
      Option.choice("decimal", "settles whether 1,234 has decimals", DecimalMark.class);
  static final Option<RowLayout> LAYOUT =
      Option.choice("layout", "what the rows of a plain file are", RowLayout.class);
  static final Option<String> ENDS =
      Option.text("ends", "the two columns with an edge's ends, by name or number: ends=2,3");
  static final Option<String> MISSING =
      Option.text("missing", "the weight of an edge that has none: a number, or inf to close it");
  static final Option<ZeroCell> ZERO =
      Option.choice("zero", "whether 0 in a matrix is no edge or a free one", ZeroCell.class);
  static final Option<NameMatch> NAMES =
      Option.choice("names", "loose ignores case and blanks in a table's names", NameMatch.class);
  static final Option<EndName> BY =
      Option.choice("by", "whether from and to are ids or labels", EndName.class);
  static final Option<String> COORDINATES =
      Option.text("coordinates", "a file with each vertex's place, for a heuristic");
  static final Option<String> ESTIMATES =
      Option.text("estimates", "a file with each vertex's estimated cost to the goal");
  static final Option<Double> UNLISTED =
      Option.decimal("unlisted", "the estimate of a vertex that the file of estimates lacks", 0);
  static final List<Option<?>> ALL =
      List.of(
          FROM,
          TO,
          WEIGHT,
          EDGES,
          DECIMAL,
          LAYOUT,
          ENDS,
          MISSING,
          ZERO,
          NAMES,
          BY,
          COORDINATES,
          ESTIMATES,
          UNLISTED);

  private final Options given;
  private final boolean ignoresWeights;
  private final List<InputException> refusals = new ArrayList<>();

  GraphOptions(Options given) {
    this.given = given;
    ignoresWeights = given.find(WEIGHT).orElse("").equalsIgnoreCase("none");
  }

  <T> Optional<T> find(Option<T> option) {
    return given.find(option);
  }

  <T> boolean is(Option<T> option, T value) {
    return given.find(option).filter(value::equals).isPresent();
  }

  boolean ignoresWeights() {
    return ignoresWeights;
  }

  /** The column or attribute that the user names for the weights. */
  Optional<String> weightName() {
    return ignoresWeights() ? Optional.empty() : find(WEIGHT);
  }

  /** Fails if the user names a column of a format that has none to choose from. */
  void refuseColumns(String file, String format) {
    if (weightName().filter(name -> !name.equals("weight")).isPresent()) {
      throw new InputException(file, 1, 1, "this is " + format + ", whose edges have one weight")
          .needing(WEIGHT.key(), "weight", "none");
    }
  }

  /** Whether an edge goes one way only, given what its format says. */
  boolean isDirected(boolean inTheFormat) {
    return is(EDGES, EdgeKind.DIRECTED) || (inTheFormat && !is(EDGES, EdgeKind.UNDIRECTED));
  }

  /** Notes that one of some values of an option would settle a doubt, unless it is noted. */
  void ask(InputException doubt, Option<?> option, List<String> values) {
    if (!isAskedFor(option)) {
      String[] others = values.stream().skip(1).toArray(String[]::new);
      refusals.add(doubt.needing(option.key(), values.get(0), others));
    }
  }

  boolean isAskedFor(Option<?> option) {
    return refusals.stream().anyMatch(asked -> asked.missingOptions().containsKey(option.key()));
  }

  /** Whether the vertices or the weights are in doubt, so that nothing can be checked by them. */
  boolean leavesGraphOpen() {
    return Stream.of(LAYOUT, ENDS, WEIGHT, NAMES).anyMatch(this::isAskedFor);
  }

  /** Notes an error, to be reported with the options that were asked for before it. */
  void refuse(InputException error) {
    refusals.add(error);
  }

  void throwIfRefused() {
    InputException.throwAll(refusals);
  }
}
