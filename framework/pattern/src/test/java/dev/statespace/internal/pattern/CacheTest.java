package dev.statespace.internal.pattern;

import static org.assertj.core.api.Assertions.assertThat;

import dev.statespace.Batch;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Phaser;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CacheTest {
  private static final int SIZE = 6;

  @TempDir Path cache;
  private final AtomicInteger builds = new AtomicInteger();

  @ParameterizedTest
  @ValueSource(doubles = {1, 0.5})
  void aLaterBatchLoadsTheStoredTable(double cost) {
    obtain(cost);
    assertThat(obtain(cost).of(5)).isEqualTo(5 * cost);
    assertThat(builds).hasValue(1);
  }

  @Test
  void aBatchHoldsOneTableForEachIdentity() {
    Batch batch = new Batch(2, 1).withCache(cache);
    assertThat(Tables.stored(chain(1), "1", batch))
        .isSameAs(Tables.stored(chain(1), "1", batch))
        .isNotSameAs(Tables.stored(chain(2), "2", batch));
  }

  @Test
  void aTableWithNoIdentityIsNeverStored() {
    Tables.inBatch(chain(1), new Batch(1, 1).withCache(cache));
    assertThat(cache).isEmptyDirectory();
  }

  @Test
  void aBatchWithoutACacheNeitherReadsNorWrites() {
    obtain(1);
    Batch batch = new Batch(1, 1).withCache(cache).withoutCache();
    assertThat(Tables.stored(chain(2), "cost 1.0", batch).of(5)).isEqualTo(10);
    assertThat(obtain(1).of(5)).isEqualTo(5);
  }

  @ParameterizedTest
  @ValueSource(doubles = {1, 0.5})
  void aFileThatIsChangedOrCutAnywhereIsRebuilt(double cost) throws IOException {
    obtain(cost);
    Path file = onlyFile();
    byte[] intact = Files.readAllBytes(file);
    for (int at = 0; at < intact.length; at++) {
      byte[] flipped = intact.clone();
      flipped[at] ^= 0x41;
      for (byte[] damaged : List.of(flipped, Arrays.copyOf(intact, at))) {
        Files.write(file, damaged);
        assertThat(obtain(cost).of(5)).isEqualTo(5 * cost);
        assertThat(file).hasBinaryContent(intact);
      }
    }
    assertThat(builds).hasValue(1 + 2 * intact.length);
  }

  @Test
  void aSoundFileOfAnotherVersionIsRebuilt() throws IOException {
    obtain(1);
    ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(onlyFile()));
    bytes.putInt(4, TableFormat.VERSION + 1);
    CRC32C checksum = new CRC32C();
    checksum.update(bytes.array(), 0, bytes.limit() - 4);
    Files.write(onlyFile(), bytes.putInt(bytes.limit() - 4, (int) checksum.getValue()).array());
    obtain(1);
    assertThat(builds).hasValue(2);
  }

  @Test
  void aSoundFileOfOtherRulesIsRebuilt() throws IOException {
    obtain(2);
    byte[] stale = Files.readAllBytes(onlyFile());
    Files.delete(onlyFile());
    obtain(1);
    Files.write(onlyFile(), stale);
    assertThat(obtain(1).of(5)).isEqualTo(5);
  }

  @Test
  void anUnwritableCacheCostsOnlyTime() throws IOException {
    cache = Files.createFile(cache.resolve("a file")).resolve("below it");
    obtain(1);
    assertThat(obtain(1).of(5)).isEqualTo(5);
    assertThat(builds).hasValue(2);
  }

  @Test
  void buildersThatStartAtOnceLeaveOneSoundFile() {
    Phaser start = new Phaser(6);
    List<CompletableFuture<GoalDistances>> tables = new ArrayList<>();
    for (int i = 0; i < 6; i++) {
      Supplier<GoalDistances> task =
          () -> {
            start.arriveAndAwaitAdvance();
            return obtain(1);
          };
      tables.add(CompletableFuture.supplyAsync(task, work -> new Thread(work).start()));
    }
    assertThat(tables).map(table -> table.join().of(5)).containsOnly(5.0);
    builds.set(0);
    obtain(1);
    assertThat(builds).hasValue(0);
    assertThat(onlyFile()).hasExtension("pdb");
  }

  @Test
  void oldTablesAndAbandonedFilesOfTheSameNameAreRemoved() throws IOException {
    Path folder = Files.createDirectory(cache.resolve("patterns"));
    Path abandoned = Files.createFile(folder.resolve("chain.1.tmp"));
    Files.setLastModifiedTime(abandoned, FileTime.fromMillis(0));
    Path beingWritten = Files.createFile(folder.resolve("chain.2.tmp"));
    Path other = Files.createFile(folder.resolve("chains.3.pdb"));
    IntStream.rangeClosed(1, 12).forEach(this::obtain);
    assertThat(abandoned).doesNotExist();
    assertThat(List.of(beingWritten, other)).allMatch(Files::exists);
    assertThat(folder.toFile().list()).hasSize(2 + CachedTable.KEPT_OF_ONE_NAME);
  }

  @Test
  void aNameIsNeverTakenForAPath() {
    Tables.stored(
        Abstraction.of("../up", new ListedArcs(1, List.of())),
        "1",
        new Batch(1, 1).withCache(cache));
    assertThat(onlyFile().getFileName().toString()).startsWith("___up.");
  }

  private static Abstraction chain(double cost) {
    return Abstraction.of("chain", new ListedArcs.Dense(SIZE, ListedArcs.chain(SIZE, cost)));
  }

  /** The table as a new process would get it. Only a build reports progress. */
  private GoalDistances obtain(double cost) {
    Batch batch = new Batch(1, 1);
    AtomicBoolean built = new AtomicBoolean();
    batch.onProgress(line -> built.set(true));
    GoalDistances table = Tables.stored(chain(cost), "cost " + cost, batch.withCache(cache));
    builds.addAndGet(built.get() ? 1 : 0);
    return table;
  }

  private Path onlyFile() {
    File[] files = cache.resolve("patterns").toFile().listFiles();
    assertThat(files).hasSize(1);
    return files[0].toPath();
  }
}
