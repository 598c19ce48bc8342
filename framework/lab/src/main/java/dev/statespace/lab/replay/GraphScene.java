package dev.statespace.lab.replay;

import dev.statespace.OnGraph;
import dev.statespace.Problem;
import dev.statespace.Reversible;
import dev.statespace.State;
import dev.statespace.Successor;
import dev.statespace.lab.replay.GraphLayout.Arc;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Shows a state as a vertex: of the whole graph if it is small, or else of the part searched. */
final class GraphScene<S extends State> implements Scene<S> {
  private static final int LARGEST_WHOLE_GRAPH = 500;
  private static final int LARGEST_SPACE_OF_NAMES = 40;
  private static final int MOST_ARCS = 200_000;

  private final Problem<S> problem;
  private final PictureScene<S> names;
  private final boolean whole;
  private final List<S> vertices = new ArrayList<>();
  private final Map<S, Integer> numbers = new HashMap<>();

  private GraphScene(Problem<S> problem, Optional<List<S>> all) {
    this.problem = problem;
    names = new PictureScene<>(problem);
    whole = all.isPresent();
    all.orElseGet(() -> ends(problem)).forEach(this::numberOf);
  }

  /** The scene for a graph, or for any problem with a few states whose pictures are one line. */
  static <S extends State> Optional<Scene<S>> of(Problem<S> problem) {
    if (problem instanceof OnGraph) {
      return Optional.of(new GraphScene<>(problem, allStates(problem, LARGEST_WHOLE_GRAPH)));
    }
    PictureScene<S> pictures = new PictureScene<>(problem);
    Optional<List<S>> all = allStates(problem, LARGEST_SPACE_OF_NAMES);
    return all.filter(
            list -> list.stream().noneMatch(s -> pictures.picture(null, s).contains("\n")))
        .map(list -> new GraphScene<>(problem, all));
  }

  @Override
  public void describe(S state, Tape tape) {
    tape.number(Tape.Channel.CELL, numberOf(state));
  }

  @Override
  public void describeMove(@Nullable S previous, String action, S state, Tape tape) {
    tape.text(action);
  }

  @Override
  public Map<String, Object> data() {
    List<Arc> arcs = arcs();
    List<OnGraph.Point> points = new ArrayList<>();
    if (problem instanceof OnGraph<S> graph) {
      vertices.forEach(vertex -> graph.pointOf(vertex).ifPresent(points::add));
    }
    points.removeIf(point -> !Double.isFinite(point.x()) || !Double.isFinite(point.y()));
    boolean mapped = points.size() == vertices.size();
    List<OnGraph.Point> places = mapped ? points : GraphLayout.of(vertices.size(), arcs);

    List<String> texts = vertices.stream().map(vertex -> names.picture(null, vertex)).toList();
    // Moves such as "to Sibiu" say nothing that their arrows do not.
    boolean namesMoves = arcs.stream().anyMatch(arc -> !arc.action().contains(texts.get(arc.to())));
    Tape tape = new Tape();
    for (int vertex = 0; vertex < vertices.size(); vertex++) {
      tape.text(texts.get(vertex));
      tape.count(problem.isGoal(vertices.get(vertex)) ? 1 : 0);
      tape.number(Tape.Channel.COST, places.get(vertex).x());
      tape.number(Tape.Channel.ESTIMATE, places.get(vertex).y());
    }
    for (Arc arc : arcs) {
      tape.number(Tape.Channel.PARENT, arc.from());
      tape.number(Tape.Channel.STATE, arc.to());
      tape.number(Tape.Channel.COST, arc.cost());
      tape.text(namesMoves ? arc.action() : "");
    }
    Map<String, Object> data = new LinkedHashMap<>();
    data.put("kind", "graph");
    data.put("vertices", vertices.size());
    data.put("starts", problem.starts().stream().map(numbers::get).toList());
    data.put("whole", whole);
    data.put("allArcs", arcs.size() < MOST_ARCS);
    data.put("namesMoves", namesMoves);
    data.put("mapped", mapped);
    data.put("tape", tape.compressed());
    return data;
  }

  private int numberOf(S state) {
    Integer known = numbers.putIfAbsent(state, vertices.size());
    if (known != null) {
      return known;
    }
    vertices.add(state);
    return vertices.size() - 1;
  }

  private List<Arc> arcs() {
    List<Arc> arcs = new ArrayList<>();
    for (int from = 0; from < vertices.size() && arcs.size() < MOST_ARCS; from++) {
      Map<Integer, Arc> cheapest = new TreeMap<>();
      for (Successor<S> move : problem.successors(vertices.get(from))) {
        Integer to = numbers.get(move.state());
        if (to != null && to != from) {
          cheapest.merge(
              to,
              new Arc(from, to, move.cost(), move.action()),
              (a, b) -> b.cost() < a.cost() ? b : a);
        }
      }
      arcs.addAll(cheapest.values());
    }
    return arcs;
  }

  /** The states that are joined to a start or a goal, unless there are more than the most. */
  private static <S extends State> Optional<List<S>> allStates(Problem<S> problem, int most) {
    try {
      Set<S> seen = new LinkedHashSet<>(ends(problem));
      List<S> all = new ArrayList<>(seen);
      for (int next = 0; next < all.size() && all.size() <= most; next++) {
        List<Successor<S>> moves = new ArrayList<>(problem.successors(all.get(next)));
        if (problem instanceof Reversible<S> reversible) {
          moves.addAll(reversible.predecessors(all.get(next)));
        }
        moves.stream().map(Successor::state).filter(seen::add).forEach(all::add);
      }
      return all.size() <= most ? Optional.of(all) : Optional.empty();
    } catch (RuntimeException e) {
      // Rules may fail beyond the goal, where no search goes. A search reports the faults it meets.
      return Optional.empty();
    }
  }

  private static <S extends State> List<S> ends(Problem<S> problem) {
    List<S> ends = new ArrayList<>(problem.starts());
    if (problem instanceof Reversible<S> reversible) {
      ends.addAll(reversible.goals());
    }
    return ends;
  }
}
