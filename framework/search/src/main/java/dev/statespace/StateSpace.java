package dev.statespace;

import dev.statespace.internal.ActionNames;
import dev.statespace.internal.engine.Questions;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A search in one expression: a start, a function for the moves and a goal.
 *
 * <pre>{@code
 * var route = StateSpace.from("hit").moves(word -> neighbours(word)).to("cog").shortestPath();
 * }</pre>
 *
 * <p>A state is any value that does not change and whose {@code equals} says when two are the same:
 * a string, a number, a list, a record. A {@code StateSpace} is immutable too: each method returns
 * a changed copy.
 *
 * @param <S> the type of the states
 * @param <A> the type of the actions
 */
public final class StateSpace<S, A> {
  /**
   * The starts of a space whose moves are still to be given, in one of three ways.
   *
   * @param <S> the type of the states
   */
  public static final class Start<S> {
    private final List<Value<S>> starts;

    private Start(List<Value<S>> starts) {
      this.starts = starts;
    }

    /**
     * Gives the states that are one move from a state. A move's action is the state it leads to.
     */
    public StateSpace<S, S> moves(Function<? super S, ? extends Iterable<? extends S>> next) {
      return with(
          Expression.Form.MOVES,
          (state, sink) -> {
            for (S child : Expression.given("moves", state, next.apply(state))) {
              sink.add(child, child);
            }
          });
    }

    /** Gives a state's actions, and the state that an action leads to, or null if it is illegal. */
    public <A> StateSpace<S, A> actions(
        Function<? super S, ? extends Iterable<? extends A>> actions,
        BiFunction<? super S, ? super A, ? extends @Nullable S> result) {
      return with(
          Expression.Form.ACTIONS,
          (state, sink) -> {
            for (A action : Expression.given("actions", state, actions.apply(state))) {
              S child = result.apply(state, action);
              if (child != null) {
                sink.add(action, child);
              }
            }
          });
    }

    /** Pushes each of a state's moves, with its action and its cost. It is the fastest way. */
    public <A> StateSpace<S, A> successors(BiConsumer<? super S, Sink<S, A>> push) {
      return with(Expression.Form.SINK, push);
    }

    private <A> StateSpace<S, A> with(
        Expression.Form form, BiConsumer<? super S, Sink<S, A>> push) {
      return new StateSpace<>(new Expression<>(starts, form, push), List.of());
    }
  }

  /**
   * Receives the moves from one state.
   *
   * @param <S> the type of the states
   * @param <A> the type of the actions
   */
  @FunctionalInterface
  public interface Sink<S, A> {
    /** A move with a cost of its own: finite, and zero or more. */
    void add(A action, S state, double cost);

    /** A move that costs 1. */
    default void add(A action, S state) {
      add(action, state, 1);
    }
  }

  /**
   * A path, which has been replayed against the moves.
   *
   * @param states the states passed, from the start on
   * @param actions the moves between them, one fewer
   * @param cost the sum of the moves' costs
   * @param <S> the type of the states
   * @param <A> the type of the actions
   */
  public record Route<S, A>(List<S> states, List<A> actions, double cost) {
    /** Copies the lists. */
    public Route {
      states = List.copyOf(states);
      actions = List.copyOf(actions);
    }

    /** What it earns, if it comes from {@link #maximize}: the same sum. */
    public double reward() {
      return cost;
    }

    /** The last state. */
    public S end() {
      return states.get(states.size() - 1);
    }
  }

  /**
   * A value as a state of {@link #problem()}.
   *
   * @param value the state as the expression has it
   * @param <S> its type
   */
  public record Value<S>(S value) implements State {
    /** Refuses null. */
    public Value {
      Objects.requireNonNull(value, "a state must not be null");
    }

    @Override
    public String toString() {
      return value.toString();
    }
  }

  private final Expression<S, A> rules;
  private final List<UnaryOperator<Search<Value<S>>>> settings;

  private StateSpace(Expression<S, A> rules, List<UnaryOperator<Search<Value<S>>>> settings) {
    this.rules = rules;
    this.settings = settings;
  }

  /** Begins a space at a state. */
  public static <S> Start<S> from(S start) {
    return fromAny(Collections.singletonList(start));
  }

  /** Begins a space at several states. A path may start at any of them. */
  public static <S> Start<S> fromAny(Collection<? extends S> starts) {
    if (starts.isEmpty()) {
      throw new UsageException("a state space needs a start");
    }
    return new Start<>(Expression.values(starts));
  }

  /** Sets the goal. */
  public StateSpace<S, A> to(S goal) {
    return withGoal(goal::equals, Expression.values(Collections.singletonList(goal)));
  }

  /** Sets several goals, of which any will do. */
  public StateSpace<S, A> toAny(Collection<? extends S> goals) {
    return withGoal(Set.copyOf(goals)::contains, Expression.values(goals));
  }

  /** Makes a goal of every state that passes a test. */
  public StateSpace<S, A> until(Predicate<? super S> isGoal) {
    return withGoal(isGoal, null);
  }

  /** Sets the cost of taking an action in a state: finite, and zero or more. The default is 1. */
  public StateSpace<S, A> costs(ToDoubleBiFunction<? super S, ? super A> cost) {
    return changing(changed -> changed.cost = cost);
  }

  /** Sets an estimate of the cost from a state to a goal. It must never be more than the truth. */
  public StateSpace<S, A> guidedBy(ToDoubleFunction<? super S> estimate) {
    return changing(changed -> changed.heuristic = state -> estimate.applyAsDouble(state.value()));
  }

  /** The same, for an estimate that no move lowers by more than the move costs. */
  public StateSpace<S, A> guidedByConsistent(ToDoubleFunction<? super S> estimate) {
    return changing(
        changed ->
            changed.heuristic =
                Heuristic.consistent(state -> estimate.applyAsDouble(state.value())));
  }

  /** Sets what taking an action in a state earns, of either sign, for {@link #maximize}. */
  public StateSpace<S, A> rewards(ToDoubleBiFunction<? super S, ? super A> reward) {
    return rewards().changing(changed -> changed.reward = reward);
  }

  /** Takes the number that is given to the {@link Sink}, or else 1, as each move's reward. */
  public StateSpace<S, A> rewards() {
    return changing(changed -> changed.maximizes = true);
  }

  /** Sets a bound: no way on from a state earns more. It makes {@link #maximize} faster. */
  public StateSpace<S, A> atMost(ToDoubleFunction<? super S> bound) {
    return rewards().changing(changed -> changed.atMost = bound);
  }

  /** Says which states make others needless: see {@link Dominance}. */
  @SafeVarargs
  @SuppressWarnings("varargs") // The array is only copied.
  public final StateSpace<S, A> dominance(
      Function<? super S, ?> group, ToDoubleFunction<? super S>... resources) {
    return changing(changed -> changed.dominance = new Dominance<>(group, List.of(resources)));
  }

  /** Makes one search state of all that have equal keys. Routes still hold real states. */
  public StateSpace<S, A> distinctBy(Function<? super S, ?> key) {
    return changing(changed -> changed.key = key);
  }

  /**
   * Gives the states that have a move to a state, so that a search can also work backward from the
   * goals of {@link #to} or {@link #toAny}.
   */
  public StateSpace<S, A> predecessors(
      Function<? super S, ? extends Iterable<? extends S>> before) {
    return changing(changed -> changed.before = before);
  }

  /** Declares that a move of the same cost undoes each move, which gives the predecessors. */
  public StateSpace<S, A> twoWay() {
    return changing(changed -> changed.twoWay = true);
  }

  /** Chooses a strategy by name, as {@link Search#using(String)} does. */
  public StateSpace<S, A> using(String strategy) {
    return with(search -> search.using(strategy));
  }

  /** Chooses the strategy. */
  public StateSpace<S, A> using(SearchStrategy strategy) {
    return with(search -> search.using(strategy));
  }

  /** Says how to draw a state for a person, in place of its {@code toString()}. */
  public StateSpace<S, A> drawnAs(Function<? super S, String> picture) {
    return changing(changed -> changed.picture = picture);
  }

  /** Allows this many threads, and declares that the functions may be called from several. */
  public StateSpace<S, A> threads(int threads) {
    return changing(changed -> changed.threadSafe = threads > 1)
        .with(search -> search.threads(threads));
  }

  /** Limits the wall time. */
  public StateSpace<S, A> timeout(Duration timeout) {
    return with(search -> search.timeout(timeout));
  }

  /** Limits the number of states expanded. */
  public StateSpace<S, A> maxExpansions(long expansions) {
    return with(search -> search.maxExpansions(expansions));
  }

  /** Limits the bytes in the search's structures. */
  public StateSpace<S, A> maxMemory(long bytes) {
    return with(search -> search.maxMemory(bytes));
  }

  /** Looks only for paths that cost at most this. */
  public StateSpace<S, A> maxCost(double cost) {
    return changing(changed -> changed.maxCost = Math.abs(cost))
        .with(search -> search.maxCost(cost));
  }

  /** Looks only for paths of at most this many moves, whatever they cost. */
  public StateSpace<S, A> maxMoves(int moves) {
    return changing(changed -> changed.maxMoves = moves).with(search -> search.maxMoves(moves));
  }

  /**
   * A cheapest path to a goal; empty if it is proven that there is none, within {@link #maxCost}.
   *
   * @throws LimitException if a limit or an interrupt stopped the search
   * @throws UsageException if there is no goal, or the strategy did not prove its path cheapest
   * @throws ProblemException if one of the functions throws or breaks its contract
   */
  public Optional<Route<S, A>> shortestPath() {
    if (rules.maximizes) {
      throw new UsageException(
          "a shortest path needs costs, and this space has rewards: call maximize");
    }
    if (!settings.isEmpty() || !rules.isPlain()) {
      return rules.provenRoute(searchForGoal().run());
    }
    Expression<S, A>.Beginning beginning = rules.new Beginning();
    Route<S, A> route = beginning.shortestPath();
    return route != null
        ? Optional.of(route)
        : rules.provenRoute(Search.of(beginning.rest()).run());
  }

  /**
   * A path that earns most, proven. It ends at the first goal that it reaches, or anywhere if no
   * goal was given. It throws as {@link #shortestPath} does, also for a cycle that gains for ever.
   */
  public Optional<Route<S, A>> maximize() {
    return rewards().rules.provenRoute(rewards().search().run());
  }

  /** How many paths lead from a start to a goal, as {@link Search#countPaths} counts them. */
  public BigInteger countPaths() {
    return searchForGoal().countPaths();
  }

  /** As {@link #shortestPath}, but content with whatever path the strategy finds. */
  public Optional<Route<S, A>> anyPath() {
    return rules.routes(Stream.of(searchForGoal().run())).findAny();
  }

  /** The distance from the starts to every state, found as it is asked for. It needs no goal. */
  public Distances<S, Route<S, A>> distances() {
    return Questions.builtIn()
        .<S, Value<S>, Route<S, A>>distances(
            search().settings(), Value::new, Value::value, this::route);
  }

  /**
   * A cheapest path to each goal that can be reached, the cheapest first, from one search. The
   * stream is lazy, and throws {@link LimitException} where a limit cuts it short.
   */
  public Stream<Route<S, A>> eachGoal() {
    return rules.routes(searchForGoal().eachGoal()).limit(rules.mostGoals());
  }

  /**
   * The paths to a goal that pass no state twice, the cheapest first: {@code limit(n)} gives the n
   * best. The stream is lazy, and throws {@link LimitException} where a limit cuts it short.
   */
  public Stream<Route<S, A>> bestPaths() {
    // A move that is listed twice, with an equal action and cost, is one move.
    return rules.routes(searchForGoal().bestPaths().filter(result -> !isRepeat(result)));
  }

  /**
   * The states that lie on some cheapest path, its ends included, the nearest to the start first.
   * It throws as {@link #shortestPath} does.
   */
  public Set<S> onBestPaths() {
    OptimalSolutions<Value<S>> all = searchForGoal().allOptimal();
    rules.requireProof(all.result());
    Set<S> states = new LinkedHashSet<>();
    all.states().forEach(state -> states.add(state.value()));
    return Collections.unmodifiableSet(states);
  }

  /**
   * A cheapest path to a goal or, if there is none, to the reachable state that {@link #guidedBy}
   * puts nearest to one. It throws as {@link #shortestPath} does; {@code search().closest()} also
   * tells how near a stopped search came.
   */
  public Route<S, A> closest() {
    Closest<Value<S>> closest = search().closest();
    if (closest.result() instanceof SearchResult.Solved<Value<S>> solved && !solved.optimal()) {
      // A measure of nearness is often too high for an estimate of cost.
      return using("dijkstra").shortestPath().orElseThrow();
    }
    rules.requireProof(closest.result());
    return route(closest.path().orElseThrow());
  }

  /**
   * The same rules and bounds as a problem, for a {@code Puzzle}, a {@code Checker} or an {@code
   * Explorer}.
   */
  public Problem<Value<S>> problem() {
    return rules.problem();
  }

  /** A search of {@link #problem()} with this space's strategy and limits, for the whole result. */
  public Search<Value<S>> search() {
    return configure(Search.of(problem()));
  }

  /**
   * Gives this space's strategy and limits, where it has any, to a search of {@link #problem()}.
   */
  public Search<Value<S>> configure(Search<Value<S>> given) {
    Search<Value<S>> search = given;
    for (UnaryOperator<Search<Value<S>>> setting : settings) {
      search = setting.apply(search);
    }
    return search;
  }

  /** A solution of {@link #problem()} in this space's own states and actions. */
  public Route<S, A> route(Solution<Value<S>> solution) {
    return rules.route(solution);
  }

  private Search<Value<S>> searchForGoal() {
    if (rules.goal == null) {
      throw new UsageException("a path needs a goal: call to, toAny or until");
    }
    return search();
  }

  private static boolean isRepeat(SearchResult<?> result) {
    return result.best().isPresent()
        && result.best().get().actions() instanceof ActionNames names
        && names.isRepeat();
  }

  private StateSpace<S, A> withGoal(Predicate<? super S> test, @Nullable List<Value<S>> goals) {
    Expression<S, A> changed = new Expression<>(rules);
    changed.goal = test;
    changed.goalStates = goals;
    return new StateSpace<>(changed, settings);
  }

  private StateSpace<S, A> changing(Consumer<Expression<S, A>> change) {
    Expression<S, A> changed = new Expression<>(rules);
    change.accept(changed);
    return new StateSpace<>(changed, settings);
  }

  private StateSpace<S, A> with(UnaryOperator<Search<Value<S>>> setting) {
    List<UnaryOperator<Search<Value<S>>>> more = new ArrayList<>(settings);
    more.add(setting);
    return new StateSpace<>(rules, more);
  }
}
