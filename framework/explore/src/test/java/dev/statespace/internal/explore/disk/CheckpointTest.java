package dev.statespace.internal.explore.disk;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.statespace.UsageException;
import dev.statespace.explore.ChildJvm;
import dev.statespace.explore.Cutoff;
import dev.statespace.explore.Exploration;
import dev.statespace.explore.Explorer;
import dev.statespace.explore.Forms;
import dev.statespace.explore.GivenLayers;
import dev.statespace.explore.LayerListener;
import dev.statespace.explore.RandomSpace;
import dev.statespace.internal.explore.layers.WordRules;
import dev.statespace.packed.Packed;
import java.io.BufferedReader;
import java.io.FileOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CheckpointTest {
  private static final RandomSpace NETWORK = RandomSpace.random(3, 4000, 9000, 5, false);
  private static final RandomSpace.Census EXPECTED = NETWORK.expected();
  private static final long MEMORY = 8000;

  @TempDir Path folder;

  private static Explorer<Packed> explorer(Path folder) {
    return Explorer.of(new Forms.Sparse(NETWORK))
        .onDisk(folder, "test")
        .maxMemory(MEMORY)
        .countingDeadEnds();
  }

  private void assertResumes(int atLeastLayers, int atMostLayers) throws IOException {
    Exploration<?> found = explorer(folder).run();
    assertThat(RandomSpace.Census.of(found)).isEqualTo(EXPECTED);
    assertThat(found.footprint().resumedLayers()).isBetween(atLeastLayers, atMostLayers);
    assertThat(files(".tmp-")).isEmpty();
  }

  private List<Path> files(String part) throws IOException {
    try (Stream<Path> all = Files.list(folder)) {
      return all.filter(file -> file.getFileName().toString().contains(part)).toList();
    }
  }

  @Test
  void aStoppedRunGoesOnFromItsLastLayerAndAFinishedOneExpandsNothing() throws IOException {
    explorer(folder).maxDepth(6).run();
    assertResumes(7, 7);
    assertThat(RandomSpace.Census.of(explorer(folder).maxExpansions(0).run())).isEqualTo(EXPECTED);
    assertThat(explorer(folder).maxDepth(2).run().layers())
        .isEqualTo(EXPECTED.layers().subList(0, 3));
  }

  @Test
  void aKilledProcessLosesNoFinishedLayerAndHoldsNoLock() throws IOException, InterruptedException {
    Process child = ChildJvm.start(Victim.class, folder.toString());
    try (BufferedReader depths = child.inputReader()) {
      assertThat(depths.lines().anyMatch("6"::equals)).isTrue();
      assertThatThrownBy(explorer(folder)::run).hasMessageContaining("in use");
    } finally {
      child.destroyForcibly().waitFor();
    }
    assertThat(files(".tmp-")).isNotEmpty();
    assertResumes(7, 7);
  }

  /** Hangs with a layer half written, until it is killed. */
  static final class Victim {
    public static void main(String[] arguments) {
      AtomicLong depth = new AtomicLong();
      exploreWith(
          Path.of(arguments[0]),
          (finished, states) -> depth.set(finished),
          () -> {
            if (depth.get() == 6) {
              System.out.println(depth);
              System.in.read();
            }
          });
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 30, 700, 9000, 40_000, 90_000})
  void aFullDiskEndsInAPartialReportAndTheNextRunFinishes(int freeBytes) throws IOException {
    AtomicLong free = new AtomicLong(freeBytes);
    Exploration<?> partial =
        exploreWith(
            folder,
            (depth, states) -> {},
            () -> {
              if (free.decrementAndGet() < 0) {
                throw new IOException("No space left on device");
              }
            });

    Cutoff cutoff = partial.cutoff().orElseThrow();
    assertThat(cutoff.reason()).isEqualTo(Cutoff.Reason.DISK);
    assertThat(cutoff.message()).contains("No space left");
    assertThat(partial.layers()).isEqualTo(EXPECTED.layers().subList(0, partial.layers().size()));
    assertThat(files(".tmp-")).isEmpty();
    assertResumes(partial.layers().size(), partial.layers().size() + 1);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.01, 0.5, 0.999})
  void aDamagedOrTornLayerIsMadeAgain(double place) throws IOException {
    explorer(folder).run();
    Path layer = files("layer-0004").get(0);
    byte[] whole = Files.readAllBytes(layer);
    byte[] flipped = whole.clone();
    flipped[(int) (place * whole.length)] ^= 4;

    for (byte[] damaged : List.of(flipped, Arrays.copyOf(whole, (int) (place * whole.length)))) {
      Files.write(layer, damaged);
      assertResumes(4, 4);
      assertThat(layer).hasBinaryContent(whole);
    }
  }

  @Test
  void anotherSearchIsRefusedAndChangesNothing() throws IOException {
    explorer(folder).maxDepth(3).run();
    List<Path> before = files("");
    RandomSpace otherRules = RandomSpace.random(3, 4000, 9500, 5, false);
    for (Explorer<?> other :
        List.of(
            explorer(folder).onDisk(folder, "another input"),
            Explorer.of(new Forms.Sparse(otherRules)).onDisk(folder, "test"))) {
      assertThatThrownBy(other::run)
          .isInstanceOf(UsageException.class)
          .hasMessageContaining("another search");
    }
    assertThat(files("")).containsExactlyInAnyOrderElementsOf(before);
  }

  @Test
  void aLaterFormatIsRefusedByItsVersion() throws IOException {
    Files.createFile(folder.resolve("statespace-v4-0123456789abcdef.layer-0000"));
    assertThatThrownBy(explorer(folder)::run).hasMessageContaining("format version 4");
  }

  @Test
  void filesThatItDidNotWriteAreLeftAlone() throws IOException {
    List<Path> theirs = Stream.of("notes.txt", "tmp-1", "layer-0001").map(folder::resolve).toList();
    for (Path file : theirs) {
      Files.writeString(file, "mine");
    }
    assertResumes(0, 0);
    assertThat(theirs).allSatisfy(file -> assertThat(file).hasContent("mine"));
    assertThatThrownBy(explorer(theirs.get(0))::run).hasMessageContaining("is not a folder");
  }

  @Test
  void openingAFolderAgainLeavesTheFirstLockInPlace() throws Exception {
    try (WorkFolder held = new WorkFolder(folder, 7, oldKey -> false, List.of())) {
      assertThatThrownBy(
              () -> new WorkFolder(folder.resolve("."), held.key(), oldKey -> false, List.of()))
          .hasMessageContaining("is in use");
      Process other = ChildJvm.start(Intruder.class, folder.toString());
      assertThat(other.getInputStream()).asString(UTF_8).contains("is in use");
    }
    new WorkFolder(folder, 7, oldKey -> false, List.of()).close();
  }

  static final class Intruder {
    public static void main(String[] arguments) {
      new WorkFolder(Path.of(arguments[0]), 7, oldKey -> false, List.of()).close();
    }
  }

  @Test
  void aFolderWithNoNoteOfItsInputsIsResumedUnlessOneIsNewer() throws IOException {
    Path map = Files.writeString(folder.resolve("map.txt"), "...");
    Path layer;
    try (WorkFolder old = new WorkFolder(folder, 7, oldKey -> false, List.of())) {
      layer = Files.createFile(old.layer(0));
    }
    Files.setLastModifiedTime(layer, FileTime.fromMillis(map.toFile().lastModified() - 5000));
    assertThatThrownBy(() -> new WorkFolder(folder, 7, oldKey -> false, List.of(map)))
        .hasMessageContaining("map.txt changed");

    Files.setLastModifiedTime(layer, Files.getLastModifiedTime(map));
    new WorkFolder(folder, 7, oldKey -> false, List.of(map)).close();
  }

  private interface BeforeEachByte {
    void run() throws IOException;
  }

  private static Exploration<Packed> exploreWith(
      Path folder, LayerListener listener, BeforeEachByte hook) {
    WordRules<Packed> rules = WordRules.of(new Forms.Sparse(NETWORK));
    StateFiles.Disk disk =
        file ->
            new FilterOutputStream(new FileOutputStream(file.toFile())) {
              @Override
              public void write(int value) throws IOException {
                hook.run();
                out.write(value);
              }
            };
    long key = rules.key("test");
    return GivenLayers.explore(
        rules.problem(),
        listener,
        watch ->
            new DiskLayers<>(
                rules,
                new WorkFolder(folder, key, oldKey -> false, List.of()),
                watch,
                MEMORY,
                1,
                disk));
  }
}
