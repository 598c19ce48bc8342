package dev.statespace.internal.strategy;

import dev.statespace.Heuristic;
import dev.statespace.Need;
import dev.statespace.Promise;
import dev.statespace.SearchContext;
import dev.statespace.SearchResult;
import dev.statespace.SearchStrategy;
import dev.statespace.State;
import dev.statespace.internal.engine.Algorithm;
import dev.statespace.internal.engine.Context;
import dev.statespace.internal.engine.Plan;
import dev.statespace.internal.engine.Run;
import dev.statespace.plugin.Option;
import dev.statespace.plugin.Options;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A built-in strategy with the values of its options, and the algorithm that it stands for. */
final class BuiltIn implements SearchStrategy, Plan {
  private static final Option<Descent.Table> TABLE =
      Option.choice("table", "Whether to keep a transposition table", Descent.Table.class)
          .withDefault(Descent.Table.AUTO);
  private static final Option<Integer> WIDTH =
      Option.integer("width", "The states kept in each layer", 1, Integer.MAX_VALUE)
          .withDefault(1000);
  private static final Option<Double> WEIGHT =
      Option.decimal("weight", "The factor on the estimate", 1).withDefault(2.0);
  private static final Option<Double> FIRST_WEIGHT =
      Option.decimal("weight", "The first factor on the estimate", 1).withDefault(4.0);

  private final Kind kind;
  private final @Nullable Options given;

  BuiltIn(Kind kind, @Nullable Options given) {
    this.kind = kind;
    this.given = given;
  }

  @Override
  public <S extends State> Algorithm<S> begin(Run<S> run) {
    return switch (kind) {
      case AUTO -> Auto.begin(run);
      case BFS -> new BreadthFirst<>(run, false);
      case BIBFS -> new BreadthFirst<>(run, true);
      case DIJKSTRA -> new BestFirst<>(run, Heuristic.none(), 1, false);
      case ASTAR -> new BestFirst<>(run, run.heuristic(), 1, false);
      case WASTAR -> new BestFirst<>(run, run.heuristic(), value(WEIGHT), false);
      case GREEDY -> new BestFirst<>(run, run.heuristic(), Double.POSITIVE_INFINITY, false);
      case ANYTIME -> new BestFirst<>(run, run.heuristic(), value(FIRST_WEIGHT), true);
      case BEAM -> new Beam<>(run, value(WIDTH));
      case BAE -> new Bae<>(run);
      case PERIMETER -> new PerimeterSearch<>(run);
      case DFS -> Descent.of(run, Descent.Style.DFS, Descent.Table.ON).begin(run);
      case IDDFS -> Descent.of(run, Descent.Style.IDDFS, value(TABLE)).begin(run);
      case IDASTAR -> Descent.of(run, Descent.Style.IDASTAR, value(TABLE)).begin(run);
      case DFBNB -> Descent.of(run, Descent.Style.DFBNB, value(TABLE)).begin(run);
    };
  }

  @Override
  public List<Option<?>> options() {
    return switch (kind) {
      case IDASTAR, IDDFS, DFBNB -> List.of(TABLE);
      case BEAM -> List.of(WIDTH);
      case WASTAR -> List.of(WEIGHT);
      case ANYTIME -> List.of(FIRST_WEIGHT);
      default -> List.of();
    };
  }

  @Override
  public <S extends State> SearchResult<S> search(SearchContext<S> context) {
    return Context.follow(context, this);
  }

  @Override
  public SearchStrategy configure(Options options) {
    return new BuiltIn(kind, options);
  }

  @Override
  public String name() {
    return kind.name().toLowerCase(Locale.ROOT);
  }

  @Override
  public String label() {
    return given == null ? name() : given.label();
  }

  @Override
  public String summary() {
    return kind.summary();
  }

  @Override
  public Promise promise() {
    return kind.promise();
  }

  @Override
  public Set<Need> needs() {
    return kind.needs();
  }

  @Override
  public boolean usesHeuristic() {
    return kind.usesHeuristic();
  }

  @Override
  public double costFactor() {
    return kind == Kind.WASTAR ? value(WEIGHT) : 1;
  }

  @Override
  public String toString() {
    return label();
  }

  private <T> T value(Option<T> option) {
    return (given != null ? given : Options.parse(this, "")).get(option);
  }
}
