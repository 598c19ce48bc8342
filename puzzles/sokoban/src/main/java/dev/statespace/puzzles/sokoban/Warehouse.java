package dev.statespace.puzzles.sokoban;

import dev.statespace.Pictured;
import dev.statespace.Problem;
import dev.statespace.Solution;
import dev.statespace.Trait;
import dev.statespace.packed.Wide;
import dev.statespace.packed.WideHeuristic;
import dev.statespace.packed.WideMoves;
import dev.statespace.packed.WideProblem;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A level as a problem. A move is one push, together with the walk that leads up to it. */
final class Warehouse implements WideProblem, Pictured<Wide> {
  private static final List<String> DIRECTION_NAMES = List.of("left", "up", "right", "down");

  private final Level level;
  private final Counted measure;
  private final boolean prunes;
  private final PushDistances distances;
  private final boolean[] live;
  private final Packing packing;
  private final int boxCount;
  private final boolean finishable;
  private final long[] start;
  private final long[] finished;

  /** A pool, not one pusher a thread: a depth-first search comes back in from {@code moves.add}. */
  @SuppressWarnings("ThreadLocalUsage") // The arrays are sized for this level and go with it.
  private final ThreadLocal<Deque<Pusher>> idlePushers = ThreadLocal.withInitial(ArrayDeque::new);

  Warehouse(Level level, Counted measure) {
    this(level, measure, true);
  }

  private Warehouse(Level level, Counted measure, boolean prunes) {
    this.prunes = prunes;
    this.level = level;
    this.measure = measure;
    distances = new PushDistances(level);
    live = distances.liveCells();
    packing = new Packing(level, prunes ? live : level.floor());
    boxCount = level.boxes().length;
    finishable = !level.hasWorkOutOfReach();
    finished = packing.pack(0, level.goals());
    start = newPusher().normalised(packing.pack(level.player(), level.boxes()));
  }

  @Override
  public long[] packedStart() {
    return start.clone();
  }

  @Override
  public boolean isGoal(long[] state) {
    return finishable && packing.haveSameBoxes(state, finished);
  }

  @Override
  public void successors(long[] state, WideMoves moves) {
    Deque<Pusher> idle = idlePushers.get();
    Pusher pusher = idle.isEmpty() ? newPusher() : idle.pop();
    pusher.addPushes(state, moves);
    idle.push(pusher);
  }

  @Override
  public String action(int move) {
    String box = level.place(move / Level.DIRECTIONS);
    return "push " + box + " " + DIRECTION_NAMES.get(move % Level.DIRECTIONS);
  }

  @Override
  public WideHeuristic heuristic() {
    return finishable ? new Matching(level, distances, packing) : state -> Double.POSITIVE_INFINITY;
  }

  @Override
  public Set<Trait> traits() {
    return Set.of(
        measure == Counted.PUSHES ? Trait.UNIT_COSTS : Trait.WHOLE_COSTS, Trait.THREAD_SAFE);
  }

  @Override
  public Optional<String> whyUnsolvable() {
    if (!finishable) {
      return Optional.of("a box or a goal is walled off from the player");
    }
    for (int box : level.boxes()) {
      if (!live[box]) {
        return Optional.of("the box at " + level.place(box) + " can never reach a goal");
      }
    }
    int frozen = newPusher().frozenBox(start);
    return frozen < 0
        ? Optional.empty()
        : Optional.of("boxes at or next to " + level.place(frozen) + " can never move");
  }

  @Override
  public String draw(Wide state) {
    return level.draw(player(state), boxes(state));
  }

  /** A push leaves the player where the box stood. */
  @Override
  public String picture(@Nullable Wide previous, Wide state) {
    int[] boxes = boxes(state);
    return previous == null ? draw(state) : level.draw(Lurd.onlyIn(boxes(previous), boxes), boxes);
  }

  @Override
  public String drawOnOneLine(Wide state) {
    return draw(state).replace('\n', '|');
  }

  @Override
  public Problem<?> unpruned() {
    return prunes ? new Warehouse(level, measure, false) : this;
  }

  @Override
  public List<String> rowNames() {
    return numbers(level.cells() / level.width());
  }

  @Override
  public List<String> columnNames() {
    return numbers(level.width());
  }

  private static List<String> numbers(int count) {
    return IntStream.rangeClosed(1, count).mapToObj(Integer::toString).toList();
  }

  @Override
  public Map<String, Look> looks() {
    return Map.of(
        "@", new Look("player", "☺", "#7b3fb8"),
        "+", new Look("player on a goal", "◎", "#7b3fb8"),
        "$", new Look("box", "", "#c98a3c"),
        "*", new Look("box on a goal", "✓", "#0b7f62"),
        ".", new Look("goal", "◎", ""),
        "-", new Look("", "", ""));
  }

  @Override
  public Optional<String> asInput(Wide state) {
    return Optional.of(draw(state) + "\n");
  }

  /** The LURD string: a letter for each step, in upper case where it pushes. */
  @Override
  public Optional<String> notation(Solution<Wide> solution) {
    List<int[]> positions = solution.states().stream().map(this::boxes).toList();
    return Optional.of(Lurd.of(level, player(solution.states().get(0)), positions));
  }

  /** The start keeps the player where the file has it. */
  private int player(Wide state) {
    return Arrays.equals(state.words(), start) ? level.player() : packing.player(state.words());
  }

  private int[] boxes(Wide state) {
    return packing.boxes(state.words(), new int[boxCount]);
  }

  private Pusher newPusher() {
    return new Pusher(level, measure, packing, live, boxCount, prunes);
  }
}
