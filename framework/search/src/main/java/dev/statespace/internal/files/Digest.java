package dev.statespace.internal.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.statespace.text.InputException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.stream.Stream;

/** A SHA-256 hash of a sequence of parts. */
public final class Digest {
  private final MessageDigest sha;

  /** An empty sequence. */
  public Digest() {
    try {
      sha = MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every JVM must provide SHA-256", e);
    }
  }

  /** The hash of a file, or of all the files in a folder. */
  public static String ofContent(Path path) {
    Digest digest = new Digest();
    try (Stream<Path> tree = Files.walk(path, FileVisitOption.FOLLOW_LINKS)) {
      for (Path file : tree.filter(Files::isRegularFile).sorted().toList()) {
        digest.add(path.relativize(file).toString());
        digest.add(Files.readAllBytes(file));
      }
    } catch (IOException e) {
      throw new InputException(path + ": cannot be read: " + e.getMessage(), e);
    }
    return digest.hex();
  }

  /** Appends a part. */
  public void add(String part) {
    add(part.getBytes(UTF_8));
  }

  private void add(byte[] part) {
    // The length keeps "ab", "c" apart from "a", "bc".
    sha.update(ByteBuffer.allocate(Integer.BYTES).putInt(part.length).array());
    sha.update(part);
  }

  /** The hash, in hexadecimal. It ends the sequence. */
  public String hex() {
    return HexFormat.of().formatHex(sha.digest());
  }
}
