package dev.statespace.internal.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.statespace.UsageException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class WholeFileTest {
  private static final String FULL = "No space left on device";

  @TempDir Path folder;

  @Test
  void aFailedWriteLeavesTheOldFileAndNothingElse() throws IOException {
    Path old = Files.writeString(folder.resolve("old"), "precious");
    WholeFile.Content half =
        out -> {
          out.write(1);
          throw new IOException(FULL);
        };

    assertThatThrownBy(() -> WholeFile.write(old, half)).hasMessage(FULL);
    assertThatThrownBy(() -> WholeFile.write(folder.resolve("new"), half)).hasMessage(FULL);
    assertThatThrownBy(() -> WholeFile.create(old, ""))
        .isInstanceOf(FileAlreadyExistsException.class);

    assertThat(old).hasContent("precious");
    assertThat(folder.toFile().list()).containsExactly("old");
  }

  @Test
  void aFullDiskIsTheMachinesFaultAndABadPathTheUsers() throws IOException {
    Path inAFile = Files.createFile(folder.resolve("file")).resolve("page");
    IOException badPath =
        catchThrowableOfType(IOException.class, () -> WholeFile.write(inAFile, ""));

    assertThat(WholeFile.failure("page", badPath))
        .isInstanceOf(UsageException.class)
        .hasMessageEndingWith("file is in the way");
    for (IOException full :
        new IOException[] {new IOException(FULL), new FileSystemException(".tmp", null, FULL)}) {
      assertThat(WholeFile.failure("page", full))
          .isInstanceOf(UncheckedIOException.class)
          .hasMessage("cannot write page: " + FULL);
    }
  }

  @Test
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void aLinkStaysALinkAndPermissionsAreKept() throws IOException {
    Path file = folder.resolve("deep/file");
    Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("deep/file"));
    WholeFile.write(link, "first");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));

    WholeFile.write(link, "second");

    assertThat(link).isSymbolicLink();
    assertThat(file).hasContent("second");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rwx------");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aRedirectedDescriptorIsAddedToAndNotReplaced() throws IOException {
    Path log = folder.toRealPath().resolve("log");
    try (var held = Files.newOutputStream(log);
        Stream<Path> open = Files.list(Path.of("/dev/fd"))) {
      held.write('a');
      Path descriptor = open.filter(fd -> isSame(fd, log)).findFirst().orElseThrow();

      WholeFile.write(Files.createSymbolicLink(folder.resolve("stdout"), descriptor), "b");
    }
    assertThat(log).hasContent("ab");
  }

  private static boolean isSame(Path descriptor, Path file) {
    try {
      return Files.isSameFile(descriptor, file);
    } catch (IOException closedSince) {
      return false;
    }
  }
}
