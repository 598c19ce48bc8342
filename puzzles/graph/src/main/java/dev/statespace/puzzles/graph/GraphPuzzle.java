package dev.statespace.puzzles.graph;

import dev.statespace.plugin.Example;
import dev.statespace.plugin.Generator;
import dev.statespace.plugin.Instance;
import dev.statespace.plugin.Option;
import dev.statespace.plugin.Options;
import dev.statespace.plugin.Puzzle;
import dev.statespace.text.Input;
import dev.statespace.text.InputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The puzzle {@code graph:from=A,to=B}. A format's library loads only when a file needs it. */
public final class GraphPuzzle implements Puzzle {

  @Override
  public String name() {
    return "graph";
  }

  @Override
  public String summary() {
    return "The cheapest path in a graph: DIMACS, DOT, GraphML, a list or a matrix";
  }

  @Override
  public List<Option<?>> options() {
    return GraphOptions.ALL;
  }

  @Override
  public List<Instance> read(Input input, Options options) {
    GraphOptions settings = new GraphOptions(options);
    List<Instance> instances = new ArrayList<>();
    try {
      for (LoadedGraph graph : GraphFiles.read(input, settings)) {
        RouteEnds ends = new RouteEnds(input.name(), graph, settings);
        List<Integer> starts = ends.starts();
        List<Integer> goals = ends.goals();
        if (settings.leavesGraphOpen()) {
          break;
        }
        GraphGuide guide = GraphGuide.of(graph, starts, goals, settings);
        instances.add(Instance.of(new GraphRoute(graph, starts, goals, guide)));
      }
    } catch (InputException error) {
      settings.refuse(error);
    }
    settings.throwIfRefused();
    return instances;
  }

  @Override
  public Options withoutGoal(Options options) {
    return options.orElse("to=none");
  }

  @Override
  public Set<String> formerDefaults() {
    return Set.of("edges=directed", "missing=1", "zero=free", "names=exact", "by=id", "unlisted=0");
  }

  @Override
  public List<Example> examples() {
    return List.of(
        new Example(
            "ferries",
            """
            from,to,minutes
            Harbour,Gull Rock,12.5
            Harbour,Long Isle,41
            Gull Rock,Long Isle,22
            Gull Rock,Seal Bay,30
            Long Isle,Lighthouse,17.25
            Seal Bay,Lighthouse,11
            """,
            "from=Lighthouse,to=Harbour,edges=undirected,weight=minutes"),
        new Example(
            "one-way",
            """
            digraph {
              gate -> yard -> hall [weight=2]
              gate -> hall [weight=5]
              gate -> hall [weight=3]
              hall -> hall [weight=0]
              hall -> {gate tower} [weight=4]
            }
            """,
            "from=gate,to=tower"),
        new Example(
            "town",
            new TownGenerator().generate(60, 1, 1, Options.parse(this, "")),
            "from=1,to=60"));
  }

  @Override
  public List<Example> benchmarks() {
    return generator().orElseThrow().benchmarks(4000, Options.parse(this, "from=1,to=4000"));
  }

  @Override
  public Optional<Generator> generator() {
    return Optional.of(new TownGenerator());
  }
}
