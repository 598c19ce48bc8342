package dev.statespace;

import dev.statespace.StateSpace.Route;
import dev.statespace.StateSpace.Sink;
import dev.statespace.StateSpace.Value;
import dev.statespace.internal.ActionNames;
import dev.statespace.internal.space.BareValues;
import dev.statespace.internal.space.ChildList;
import dev.statespace.internal.space.Estimates;
import dev.statespace.internal.space.Faults;
import dev.statespace.internal.space.ObjectRules;
import dev.statespace.internal.space.Playback;
import dev.statespace.internal.space.Spaces;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The functions of a {@link StateSpace}, as a problem. Only a fresh copy's fields are set. */
class Expression<S, A> implements Problem<Value<S>>, BareValues<Value<S>> {
  /** How the moves were given. */
  enum Form {
    MOVES,
    ACTIONS,
    SINK
  }

  private record Move<A>(A action, double cost) {}

  private final List<Value<S>> starts;
  private final Form form;

  private BiConsumer<? super S, Sink<S, A>> moves;
  @Nullable ToDoubleBiFunction<? super S, ? super A> cost;
  @Nullable Predicate<? super S> goal;
  @Nullable List<Value<S>> goalStates;
  Heuristic<Value<S>> heuristic = Heuristic.none();
  @Nullable Function<? super S, ? extends Iterable<? extends S>> before;
  boolean maximizes;
  @Nullable ToDoubleBiFunction<? super S, ? super A> reward;
  @Nullable ToDoubleFunction<? super S> atMost;
  @Nullable Dominance<S> dominance;
  @Nullable Function<? super S, ?> key;
  boolean twoWay;
  boolean threadSafe;
  double maxCost = Double.POSITIVE_INFINITY;
  int maxMoves = Integer.MAX_VALUE;
  @Nullable Function<? super S, String> picture;

  Expression(List<Value<S>> starts, Form form, BiConsumer<? super S, Sink<S, A>> moves) {

    this.starts = starts;
    this.form = form;
    this.moves = moves;
  }

  Expression(Expression<S, A> other) {
    this(other.starts, other.form, other.moves);
    cost = other.cost;
    goal = other.goal;
    goalStates = other.goalStates;
    heuristic = other.heuristic;
    before = other.before;
    maximizes = other.maximizes;
    reward = other.reward;
    atMost = other.atMost;
    dominance = other.dominance;
    key = other.key;
    twoWay = other.twoWay;
    threadSafe = other.threadSafe;
    maxCost = other.maxCost;
    maxMoves = other.maxMoves;
    picture = other.picture;
  }

  Problem<Value<S>> problem() {
    if (maximizes && (cost != null || !Estimates.isNone(heuristic))) {
      throw new UsageException(
          "to maximize, give rewards and atMost in place of costs and guidedBy; keep what is spent"
              + " in the state");
    }
    Expression<S, A> whole = maximizes || key != null ? new Expression<>(this) : this;
    if (maximizes) {
      whole.cost = reward;
    }
    Function<? super S, ?> keyOf = key;
    if (keyOf != null && goalStates != null) {
      Set<Object> goalKeys = new HashSet<>();
      goalStates.forEach(state -> goalKeys.add(keyOf.apply(state.value())));
      whole.goal = state -> goalKeys.contains(keyOf.apply(state));
    }
    return goalStates != null && (twoWay || before != null) && !maximizes
        ? new BothWays<>(whole)
        : whole;
  }

  Route<S, A> route(Solution<Value<S>> solution) {
    if (!(solution.actions() instanceof ActionNames played)) {
      return route(Playback.of(new ObjectRules<>(problem()), solution.states()).solution());
    }
    List<S> states = new ArrayList<>(solution.states().size());
    for (Value<S> state : solution.states()) {
      states.add(state.value());
    }
    return new Route<>(states, cast(played.actions()), solution.cost());
  }

  void requireProof(SearchResult<?> result) {
    if (result instanceof SearchResult.LimitReached<?> stopped) {
      throw new LimitException(stopped.limit());
    }
    if (result instanceof SearchResult.Solved<?> solved && !solved.optimal()) {
      throw new UsageException(
          maximizes
              ? "the path found is not proven best: it earns more than atMost allows"
              : "the path found is not proven shortest: the strategy does not promise that, or the"
                  + " estimate is too high. Call anyPath() to take it as it is");
    }
  }

  /** What one of the functions gave for a state, unless that is null. */
  static <T> T given(String function, Object state, @Nullable T result) {
    if (result == null) {
      throw Faults.returnedNull(function, " at the state " + state);
    }
    return result;
  }

  Stream<Route<S, A>> routes(Stream<SearchResult<Value<S>>> results) {
    return results.mapMulti(
        (result, routes) -> {
          if (result.best().isPresent()) {
            routes.accept(route(result.best().get()));
          } else if (result instanceof SearchResult.LimitReached<Value<S>> stopped) {
            throw new LimitException(stopped.limit());
          }
        });
  }

  static <S> List<Value<S>> values(Collection<? extends S> states) {
    List<Value<S>> values = new ArrayList<>();
    for (S state : states) {
      values.add(new Value<>(state));
      if (state.getClass().isArray()) {
        throw new UsageException("arrays compare by identity: use a List or a String as the state");
      }
    }
    return List.copyOf(values);
  }

  /** How many goals a search can tell apart, if they are listed. */
  long mostGoals() {
    return goalStates == null
        ? Long.MAX_VALUE
        : goalStates.stream().map(state -> Spaces.keyOf(this, state)).distinct().count();
  }

  /**
   * Whether the default strategy would be breadth-first search from one start, and nothing more.
   */
  boolean isPlain() {
    return starts.size() == 1
        && goal != null
        && cost == null
        && form != Form.SINK
        && Estimates.isNone(heuristic)
        && dominance == null
        && key == null
        && !twoWay
        && before == null;
  }

  /** The route of a result that must be proven best; empty if it is proven that there is none. */
  Optional<Route<S, A>> provenRoute(SearchResult<Value<S>> result) {
    requireProof(result);
    Optional<Solution<Value<S>>> best = result.best();
    return best.isPresent() ? Optional.of(route(best.get())) : Optional.empty();
  }

  /** The small search of a plain expression, and then the rules for the engine to go on with. */
  final class Beginning extends SmallSearch<S, A> implements Sink<S, A> {
    @Nullable Route<S, A> shortestPath() {
      return solves(start().value()) ? new Route<>(states, actions, actions.size()) : null;
    }

    Expression<S, A> rest() {
      Expression<S, A> rest = new Expression<>(Expression.this);
      rest.moves =
          (state, sink) -> {
            if (hasPlayedAll() || !play(state, sink::add)) {
              moves.accept(state, sink);
            }
          };
      return rest;
    }

    @Override
    void list(S state) {
      moves.accept(state, this);
    }

    @Override
    boolean isGoal(S state) {
      return isGoalValue(state);
    }

    @Override
    public void add(A action, S state, double cost) {
      note(action, state);
    }
  }

  @Override
  public Value<S> start() {
    return starts.get(0);
  }

  @Override
  public List<Value<S>> starts() {
    return starts;
  }

  @Override
  public boolean isGoal(Value<S> state) {
    return isGoalValue(state.value());
  }

  @Override
  public Heuristic<Value<S>> heuristic() {
    return heuristic;
  }

  @Override
  public double atMost(Value<S> state) {
    return atMost == null ? Double.POSITIVE_INFINITY : atMost.applyAsDouble(state.value());
  }

  @Override
  public Optional<Dominance<Value<S>>> dominance() {
    Dominance<S> given = dominance;
    if (given == null) {
      return Optional.empty();
    }
    List<ToDoubleFunction<? super Value<S>>> resources = new ArrayList<>();
    for (ToDoubleFunction<? super S> resource : given.resources()) {
      resources.add(state -> resource.applyAsDouble(state.value()));
    }
    return Optional.of(new Dominance<>(state -> given.group().apply(state.value()), resources));
  }

  @Override
  public Optional<Function<Value<S>, ?>> distinctBy() {
    Function<? super S, ?> keyOf = key;
    return keyOf == null ? Optional.empty() : Optional.of(state -> keyOf.apply(state.value()));
  }

  @Override
  public Set<Trait> traits() {
    Set<Trait> traits = twoWay ? EnumSet.of(Trait.TWO_WAY) : EnumSet.noneOf(Trait.class);
    if (cost == null && form != Form.SINK) {
      traits.add(Trait.UNIT_COSTS);
    }
    if (maximizes) {
      traits.add(Trait.REWARDS);
    }
    if (maximizes && goal == null) {
      traits.add(Trait.ENDS_ANYWHERE);
    }
    if (threadSafe) {
      traits.add(Trait.THREAD_SAFE);
    }
    return traits;
  }

  @Override
  public List<Successor<Value<S>>> successors(Value<S> state) {
    List<Successor<Value<S>>> named = new ArrayList<>();
    S from = state.value();
    moves.accept(
        from,
        (action, to, given) ->
            named.add(
                new Successor<>(action.toString(), new Value<>(to), cost(from, action, given))));
    return named;
  }

  @Override
  public Object unwrap(Value<S> state) {
    return state.value();
  }

  @Override
  public Value<S> wrap(Object value) {
    return new Value<>(cast(value));
  }

  @Override
  public double costBound() {
    return maxCost;
  }

  @Override
  public int moveBound() {
    return maxMoves;
  }

  @Override
  public String draw(Value<S> state) {
    return picture == null ? state.toString() : picture.apply(state.value());
  }

  @Override
  public boolean isGoalValue(Object value) {
    return goal != null && goal.test(cast(value));
  }

  @Override
  public void push(Object value, boolean backward, ChildList children) {
    S here = cast(value);
    if (backward && !twoWay) {
      pushPredecessors(here, (to, from, given) -> children.addObject(to, from, given));
    } else {
      moves.accept(
          here,
          new Sink<>() {
            @Override
            public void add(A action, S to, double given) {
              children.addObject(action, to, cost(here, action, given));
            }
          });
    }
  }

  /** A move's cost needs its action, which in general only the moves out of its source have. */
  private void pushPredecessors(S to, Sink<S, S> sink) {
    for (S from : given("predecessors", to, Objects.requireNonNull(before).apply(to))) {
      if (form == Form.MOVES || (form == Form.ACTIONS && cost == null)) {
        sink.add(to, from, cost(from, cast(to), 1));
      } else {
        between(from, to).forEach(move -> sink.add(to, from, move.cost()));
      }
    }
  }

  /** The engine hands back only what it was given, and in the form MOVES an action is a state. */
  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
  private static <T> T cast(Object value) {
    return (T) value;
  }

  private double cost(S from, A action, double given) {
    return cost == null ? given : cost.applyAsDouble(from, action);
  }

  private List<Move<A>> between(S from, S to) {
    List<Move<A>> joining = new ArrayList<>();
    moves.accept(
        from,
        (action, reached, given) -> {
          if (reached.equals(to)) {
            joining.add(new Move<>(action, cost(from, action, given)));
          }
        });
    return joining;
  }

  private static final class BothWays<S, A> extends Expression<S, A>
      implements Reversible<Value<S>> {
    BothWays(Expression<S, A> rules) {
      super(rules);
    }

    @Override
    public List<Value<S>> goals() {
      return Objects.requireNonNull(goalStates);
    }

    @Override
    public List<Successor<Value<S>>> predecessors(Value<S> state) {
      Set<Value<S>> sources = new LinkedHashSet<>();
      if (twoWay) {
        successors(state).forEach(move -> sources.add(move.state()));
      } else {
        Objects.requireNonNull(before)
            .apply(state.value())
            .forEach(from -> sources.add(new Value<>(from)));
      }
      List<Successor<Value<S>>> named = new ArrayList<>();
      for (Value<S> source : sources) {
        for (Move<A> move : super.between(source.value(), state.value())) {
          named.add(new Successor<>(move.action().toString(), source, move.cost()));
        }
      }
      return named;
    }
  }
}
