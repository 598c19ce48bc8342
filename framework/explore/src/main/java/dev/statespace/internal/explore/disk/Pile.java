package dev.statespace.internal.explore.disk;

import dev.statespace.internal.explore.layers.Cursor;
import dev.statespace.internal.explore.layers.Union;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * A set of states spread over sorted files. When there are too many to read at once, the smaller
 * half are merged, so that a state is rewritten only a few times however large the set grows.
 */
final class Pile implements AutoCloseable {
  static final int MOST_FILES = 16;

  private final StateFiles files;
  private final List<StateFile> members = new ArrayList<>();

  Pile(StateFiles files) {
    this.files = files;
  }

  /** Takes a file over. If it is temporary, the pile may delete it at any time. */
  synchronized void add(StateFile file) {
    members.add(file);
    if (members.size() > MOST_FILES) {
      members.sort(Comparator.comparingLong(StateFile::states));
      List<StateFile> smaller = members.subList(0, MOST_FILES / 2);
      StateFile merged = files.writeTemporary(open(smaller), files.widthOf(file));
      discard(smaller);
      members.add(merged);
    }
  }

  synchronized Cursor open() {
    return open(members);
  }

  /** Empties the pile. */
  @Override
  public synchronized void close() {
    discard(members);
  }

  private Cursor open(List<StateFile> some) {
    return Union.of(some.stream().map(files::open).toList());
  }

  private void discard(List<StateFile> some) {
    some.forEach(files::discard);
    some.clear();
  }
}
