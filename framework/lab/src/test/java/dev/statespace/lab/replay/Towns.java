package dev.statespace.lab.replay;

import dev.statespace.Heuristic;
import dev.statespace.Problem;
import dev.statespace.State;
import dev.statespace.Successor;
import java.util.List;
import java.util.Map;

/** A small graph from the town S to the town G, with no drawing code. */
record Towns(List<Road> roads, Map<String, Integer> estimates) implements Problem<Towns.Town> {
  record Town(String name) implements State {
    @Override
    public String toString() {
      return name;
    }
  }

  record Road(String from, String to, double length) {}

  /**
   * The best way is S, B, A, G at 5. B's estimate is admissible but not consistent, so A* expands
   * S, A (by the dear road), B, and A again.
   */
  static Towns withADetour() {
    return new Towns(
        List.of(
            new Road("S", "A", 3),
            new Road("S", "B", 0.5),
            new Road("B", "A", 1.5),
            new Road("A", "G", 3)),
        Map.of("B", 4));
  }

  @Override
  public Town start() {
    return new Town("S");
  }

  @Override
  public boolean isGoal(Town town) {
    return town.name().equals("G");
  }

  @Override
  public List<Successor<Town>> successors(Town town) {
    return roads.stream()
        .filter(road -> road.from().equals(town.name()))
        .map(road -> Successor.of("to " + road.to(), new Town(road.to()), road.length()))
        .toList();
  }

  @Override
  public Heuristic<Town> heuristic() {
    return town -> estimates.getOrDefault(town.name(), 0);
  }
}
