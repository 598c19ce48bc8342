package dev.statespace.puzzles.graph;

import dev.statespace.UsageException;
import dev.statespace.text.InputException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Settles which of the edges' values is their weight, and reads it. Infinity is a closed road. */
final class EdgeWeights {
  /** A number behind a name, a currency, a tag or a line break: w=4, USD 4, road (4). */
  private static final Pattern NUMBER_IN_TEXT =
      Pattern.compile("(?s)(?:[A-Z]{3} |.*(?:[=~≈<>(]|\\p{L}:|\\\\n) ?)\\d.*");

  private final GraphText text;
  private final GraphOptions options;
  private final List<ListedEdge> edges;
  private final char separator;
  private final List<String> names;
  private final Optional<String> chosen;

  EdgeWeights(GraphDraft draft) {
    text = draft.text;
    options = draft.options;
    edges = draft.edges;
    separator = draft.separator;
    // In the files that explore writes, a label is the name of a move, even if it is a number.
    boolean labelsMayWeigh = draft.starts.isEmpty();
    names =
        draft.valueNames.stream()
            .filter(name -> edges.stream().anyMatch(edge -> edge.values().apply(name) != null))
            .toList();
    chosen =
        options.ignoresWeights() || edges.isEmpty()
            ? Optional.empty()
            : options
                .weightName()
                .map(name -> named(draft.valueNamesByColumn.getOrDefault(name, name)))
                .orElseGet(() -> settle(labelsMayWeigh));
  }

  /** The weight of each edge, as it is listed. */
  double[] forward() {
    return reverseName().isEmpty() ? read(chosen, false) : gated(gateName());
  }

  /** The weight of each way back, if the file has a column for that, as pgRouting's do. */
  Optional<double[]> backward() {
    return reverseName().map(reverse -> gated(Optional.of(reverse)));
  }

  /** A negative cost closes its way, even if another column has the weights. */
  private double[] gated(Optional<String> gate) {
    double[] costs = read(gate, true);
    if (chosen.isEmpty() || !chosen.equals(gateName())) {
      double[] weights = read(chosen, true);
      Arrays.setAll(costs, at -> Double.isFinite(costs[at]) ? weights[at] : costs[at]);
    }
    return costs;
  }

  private Optional<String> reverseName() {
    return chosen
        .flatMap(name -> find("reverse" + name))
        .or(() -> find("reversecost"))
        .or(() -> find("rcost"));
  }

  /** The column whose counterpart is the reverse one. */
  private Optional<String> gateName() {
    return chosen
        .filter(name -> find("reverse" + name).isPresent())
        .or(() -> find("cost"))
        .or(() -> chosen);
  }

  private Optional<String> find(String name) {
    String plain = ColumnNames.plain(name);
    return names.contains(name)
        ? Optional.of(name)
        : names.stream().filter(known -> ColumnNames.plain(known).equals(plain)).findFirst();
  }

  private Optional<String> named(String name) {
    return find(name)
        .or(() -> ask(edges.get(0).offset(), "no edge has " + Snippet.quote(name), numeric()));
  }

  private Optional<String> settle(boolean labelsMayWeigh) {
    List<String> numeric = numeric();
    List<String> sure = names.stream().filter(ColumnNames::isWeight).toList();
    sure = sure.size() > 1 ? sure.stream().filter(numeric::contains).toList() : sure;
    if (sure.isEmpty()) {
      return numeric.isEmpty()
          ? Optional.empty()
          : ask(
              placeOf(numeric.get(0)),
              "the edges have numbers, but none has a weight's name",
              numeric);
    }
    String name = sure.get(0);
    List<String> rivals = new ArrayList<>(List.of(name));
    for (String other : numeric) {
      // To Graphviz a weight is a hint for the layout, so people often write the cost as the label.
      boolean isLabel = labelsMayWeigh && other.equals("label");
      if (!other.equals(name) && (isLabel ? differ(other, name) : ColumnNames.mayBeWeight(other))) {
        rivals.add(other);
      }
    }
    return rivals.size() == 1
        ? Optional.of(name)
        : ask(placeOf(name), "several of the edges' values could be their weight", rivals);
  }

  private boolean differ(String label, String name) {
    return edges.stream()
        .filter(edge -> holdsNumber(edge.value(label)))
        .anyMatch(
            edge ->
                !VertexNames.asNumber(edge.value(label).text())
                    .equals(VertexNames.asNumber(edge.value(name).text())));
  }

  private List<String> numeric() {
    return names.stream()
        .filter(name -> !ColumnNames.isBookkeeping(name))
        .filter(name -> valuesOf(name).anyMatch(EdgeWeights::holdsNumber))
        .toList();
  }

  private static boolean holdsNumber(Snippet value) {
    return value.isQuantity() || value.matches(NUMBER_IN_TEXT);
  }

  private double[] read(Optional<String> column, boolean negativeCloses) {
    double[] weights = new double[edges.size()];
    Arrays.fill(weights, 1);
    if (column.isEmpty()) {
      return weights;
    }
    String name = column.get();
    NumberStyle style = new NumberStyle(text, valuesOf(name).toList(), separator, options);
    double missing = missing(name);
    for (int at = 0; at < weights.length; at++) {
      Snippet value = edges.get(at).value(name);
      double weight = value.isEmpty() ? missing : style.read(value);
      weights[at] = negativeCloses && weight < 0 ? Double.POSITIVE_INFINITY : weight;
      if (!ArcList.isWeight(weights[at])) {
        String expected = Double.isNaN(weight) ? "a number as the weight" : ArcList.WEIGHT;
        InputException error = text.error(value, style.expected(expected));
        if (negativeCloses || options.isAskedFor(GraphOptions.WEIGHT)) {
          throw error;
        }
        options.ask(error, GraphOptions.WEIGHT, List.of("none"));
        Arrays.fill(weights, 1);
        break;
      }
    }
    return weights;
  }

  /** Graphviz and networkx define an absent {@code weight} as 1, but it may also be a slip. */
  private double missing(String name) {
    Optional<Snippet> given = options.find(GraphOptions.MISSING).map(word -> new Snippet(word, 0));
    if (given.isPresent()) {
      double weight = given.get().isInfinity() ? Double.POSITIVE_INFINITY : Double.NaN;
      weight = given.get().isNumber() ? Double.parseDouble(given.get().text()) : weight;
      if (!ArcList.isWeight(weight)) {
        throw new UsageException("graph: missing must be " + ArcList.WEIGHT + ", or inf");
      }
      return weight;
    }
    for (ListedEdge edge : edges) {
      boolean hasDefault = name.equals("weight") && edge.values().apply(name) == null;
      if (edge.value(name).isEmpty() && !(hasDefault && options.weightName().isPresent())) {
        String doubt = "this edge has no " + Snippet.quote(name);
        if (hasDefault) {
          ask(edge.offset(), doubt + ", which would make it cost 1", List.of(name));
        } else {
          options.ask(
              text.error(edge.offset(), doubt + " (weight=none counts edges instead)"),
              GraphOptions.MISSING,
              List.of("1", "inf"));
        }
        break;
      }
    }
    return 1;
  }

  private Stream<Snippet> valuesOf(String name) {
    return edges.stream().map(edge -> edge.value(name)).filter(value -> !value.isEmpty());
  }

  private int placeOf(String name) {
    return valuesOf(name).findFirst().map(Snippet::offset).orElse(0);
  }

  private boolean canWeigh(String name) {
    boolean negativeCloses = find("reverse" + name).or(() -> find("rcost")).isPresent();
    return valuesOf(name).allMatch(NumberStyle::isReadable)
        && (negativeCloses || valuesOf(name).noneMatch(value -> value.text().startsWith("-")));
  }

  /** Offers the columns that can be read as weights, and returns the first. */
  private Optional<String> ask(int offset, String doubt, List<String> choices) {
    List<String> usable = choices.stream().filter(this::canWeigh).toList();
    options.ask(
        text.error(offset, doubt),
        GraphOptions.WEIGHT,
        Stream.concat(usable.stream(), Stream.of("none")).toList());
    return usable.stream().findFirst();
  }
}
