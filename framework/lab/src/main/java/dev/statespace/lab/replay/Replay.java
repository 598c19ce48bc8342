package dev.statespace.lab.replay;

import dev.statespace.OnGrid;
import dev.statespace.Problem;
import dev.statespace.Search;
import dev.statespace.State;
import dev.statespace.UsageException;
import dev.statespace.internal.board.Symbols;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;

/**
 * Sets up a page that plays up to four searches of one problem side by side.
 *
 * <pre>{@code
 * Replay.of(problem).with("bfs").with("astar").record().writeTo(Path.of("replay.html"));
 * }</pre>
 *
 * <p>A problem that is {@link dev.statespace.OnGrid} is shown on its board, and one that is {@link
 * dev.statespace.OnGraph} on its graph. Any other is shown as a search tree, beside {@link
 * Problem#draw} of the current state, which {@link dev.statespace.Pictured} can refine. A {@code
 * Replay} is immutable: each method returns a changed copy.
 *
 * @param <S> the type of the states
 */
public final class Replay<S extends State> {
  /** The most searches that a page holds. */
  public static final int MAX_SEARCHES = 4;

  /** The most that {@link #maxEvents} accepts, so that a browser can hold the page. */
  private static final int MAX_EVENTS = 5_000_000;

  private record Contender<S extends State>(String name, Search<S> search) {}

  private final Problem<S> problem;
  private final String title;
  private final OptionalInt maxEvents;
  private final List<Contender<S>> contenders;

  private Replay(
      Problem<S> problem, String title, OptionalInt maxEvents, List<Contender<S>> contenders) {
    this.problem = problem;
    this.title = title;
    this.maxEvents = maxEvents;
    this.contenders = contenders;
  }

  /** A replay of the problem, with no searches yet. */
  public static <S extends State> Replay<S> of(Problem<S> problem) {
    return new Replay<>(problem, "Search replay", OptionalInt.empty(), List.of());
  }

  /** Sets the page's heading. */
  public Replay<S> titled(String title) {
    return new Replay<>(problem, title, maxEvents, contenders);
  }

  /**
   * Cuts each search's recording after this many events: by default 1,000,000 on a board and 50,000
   * elsewhere. A search that is cut still runs to its end, and the page shows its result.
   *
   * @throws UsageException unless it is from 1 to 5,000,000
   */
  public Replay<S> maxEvents(int events) {
    if (events < 1 || events > MAX_EVENTS) {
      throw new UsageException(
          "a replay holds from 1 to " + MAX_EVENTS + " events of a search, not " + events);
    }
    return new Replay<>(problem, title, OptionalInt.of(events), contenders);
  }

  /** Adds a strategy by name, such as {@code astar} or {@code wastar:weight=1.5}. */
  public Replay<S> with(String strategy) {
    return with(strategy, search -> search.using(strategy));
  }

  /**
   * Adds a search with its own strategy, heuristic or limits. It runs on one thread, and the replay
   * takes the place of any listener or {@link Search#onImprovement} callback.
   *
   * @param name the heading of its panel
   * @param setUp turns the default search of the problem into the one to record
   */
  public Replay<S> with(String name, UnaryOperator<Search<S>> setUp) {
    if (contenders.size() == MAX_SEARCHES) {
      throw new UsageException("a replay shows at most " + MAX_SEARCHES + " strategies");
    }
    List<Contender<S>> more = new ArrayList<>(contenders);
    more.add(new Contender<>(name, setUp.apply(Search.of(problem))));
    return new Replay<>(problem, title, maxEvents, more);
  }

  /**
   * Runs the searches, one after another.
   *
   * @throws UsageException if there are none, or a strategy does not fit the problem
   * @throws dev.statespace.ProblemException if the problem throws or breaks its contract
   */
  public Recording record() {
    if (contenders.isEmpty()) {
      throw new UsageException("a replay needs at least one strategy");
    }
    Scene<S> scene = scene();
    int events = maxEvents.orElse(scene.defaultEvents());
    List<Track> tracks = new ArrayList<>();
    for (Contender<S> contender : contenders) {
      tracks.add(new Recorder<>(problem, scene, events).record(contender.name, contender.search));
    }
    return new Recording(title, Scene.ask("the scene", scene::data), tracks);
  }

  private Scene<S> scene() {
    if (problem instanceof OnGrid<S> grid) {
      Symbols symbols = Scene.ask("the board", () -> new Symbols(grid));
      if (Scene.ask("the board", () -> BoardScene.fits(grid, symbols))) {
        return Scene.ask("the board", () -> new BoardScene<>(grid, symbols));
      }
    }
    return Scene.ask("the graph", () -> GraphScene.of(problem)).orElse(new PictureScene<>(problem));
  }
}
