package dev.statespace.text;

import java.nio.charset.Charset;

/**
 * Says how a file that is not plain ASCII was saved. {@code statespace-core} supplies one as a
 * service. Without it, an {@link Input} must be UTF-8.
 */
public interface CharsetFinder {
  /** The encoding of a whole file. */
  Charset charsetOf(byte[] bytes);
}
