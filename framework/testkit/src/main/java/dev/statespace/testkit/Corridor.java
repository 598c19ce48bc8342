package dev.statespace.testkit;

import dev.statespace.Heuristic;
import dev.statespace.Reversible;
import dev.statespace.State;
import dev.statespace.Successor;
import dev.statespace.Trait;
import java.util.List;
import java.util.Set;

/** One long path, with a perfect heuristic. */
record Corridor(int length) implements Reversible<Corridor.Place> {
  record Place(int steps) implements State {}

  @Override
  public Place start() {
    return new Place(0);
  }

  @Override
  public boolean isGoal(Place place) {
    return place.steps() == length;
  }

  @Override
  public List<Successor<Place>> successors(Place place) {
    return isGoal(place) ? List.of() : List.of(Successor.of("on", new Place(place.steps() + 1)));
  }

  @Override
  public List<Place> goals() {
    return List.of(new Place(length));
  }

  @Override
  public List<Successor<Place>> predecessors(Place place) {
    int before = place.steps() - 1;
    return before < 0 ? List.of() : List.of(Successor.of("on", new Place(before)));
  }

  @Override
  public Heuristic<Place> heuristic() {
    return Heuristic.consistent(place -> length - place.steps());
  }

  @Override
  public Set<Trait> traits() {
    return Set.of(Trait.UNIT_COSTS);
  }
}
