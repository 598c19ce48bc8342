package dev.statespace.internal.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.statespace.UsageException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.CopyOption;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Writes a file whole or not at all: a draft is written beside it, and then takes its place.
 * Missing folders are made. A symbolic link stays a link, and an old file's permissions are kept.
 */
public final class WholeFile {
  private static final int MOST_LINKS = 40;

  /** What a file is to hold. */
  @FunctionalInterface
  public interface Content {
    /** Writes it to a stream, which has no buffer and must be left open. */
    void writeTo(OutputStream out) throws IOException;
  }

  private WholeFile() {}

  /** Creates or replaces a file of UTF-8 text. */
  public static void write(Path file, String text) throws IOException {
    write(file, out -> out.write(text.getBytes(UTF_8)));
  }

  /** Creates or replaces a file. A pipe, a device or {@code /dev/stdout} is written to instead. */
  public static void write(Path file, Content content) throws IOException {
    Path target = behindLinks(file);
    if (isDescriptor(target) || (Files.exists(target) && !Files.isRegularFile(target))) {
      try (OutputStream out = Files.newOutputStream(target, StandardOpenOption.APPEND)) {
        content.writeTo(out);
      }
    } else if (Files.exists(target) && !Files.isWritable(target)) {
      throw new AccessDeniedException(file.toString());
    } else {
      publish(target, content, StandardCopyOption.ATOMIC_MOVE);
    }
  }

  /** Creates a file of UTF-8 text, or throws {@link FileAlreadyExistsException}. */
  public static void create(Path file, String text) throws IOException {
    publish(file.toAbsolutePath(), out -> out.write(text.getBytes(UTF_8)));
  }

  /**
   * The error to throw for a failed write: a {@link UsageException} if the user should name another
   * place, and an {@link UncheckedIOException} if the machine failed, as when the disk is full.
   */
  public static RuntimeException failure(Object file, IOException cause) {
    String reason = reason(cause);
    String message = "cannot write " + file + ": " + reason;
    // Opening fails with a FileSystemException and writing without, but a full disk can fail both.
    return cause instanceof FileSystemException && !reason.matches("(?i).*(space|quota|output).*")
        ? new UsageException(message)
        : new UncheckedIOException(message, cause);
  }

  private static String reason(IOException failure) {
    if (failure instanceof AccessDeniedException) {
      return "permission denied";
    }
    if (failure instanceof NoSuchFileException) {
      return "no such file or folder";
    }
    if (failure instanceof FileAlreadyExistsException inTheWay) {
      return "the file " + inTheWay.getFile() + " is in the way";
    }
    return Objects.requireNonNullElse(
        failure instanceof FileSystemException known ? known.getReason() : failure.getMessage(),
        failure.toString());
  }

  private static void publish(Path target, Content content, CopyOption... how) throws IOException {
    Path folder = Objects.requireNonNull(target.getParent());
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    // Not createTempFile, whose file only its owner may read.
    Path draft = folder.resolve("." + ThreadLocalRandom.current().nextLong(1L << 62) + ".tmp");
    try {
      // Not a channel, which an interrupt would close.
      try (FileOutputStream out = new FileOutputStream(Files.createFile(draft).toFile())) {
        var old = Files.getFileAttributeView(target, PosixFileAttributeView.class);
        if (old != null && Files.exists(target)) {
          Files.setPosixFilePermissions(draft, old.readAttributes().permissions());
        }
        content.writeTo(out);
        // Without this, a power cut could leave the new name on an empty file.
        out.getFD().sync();
      }
      Files.move(draft, target, how);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  /** Unlike toRealPath, this follows a link to a file that does not exist yet. */
  private static Path behindLinks(Path file) throws IOException {
    Path path = file.toAbsolutePath();
    for (int links = 0; Files.isSymbolicLink(path) && !isDescriptor(path); links++) {
      if (links == MOST_LINKS) {
        throw new FileSystemException(file.toString(), null, "too many symbolic links");
      }
      path = path.resolveSibling(Files.readSymbolicLink(path));
    }
    return path;
  }

  /** Replacing the file behind an open descriptor would cut it off from whoever holds it. */
  private static boolean isDescriptor(Path path) {
    return path.startsWith("/proc") || path.startsWith("/dev/fd");
  }
}
