package dev.opinions.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** Reads the models, word lists and prompts that lie in the jar beside a class. */
public final class Resources {
  private Resources() {}

  public static byte[] bytes(Class<?> beside, String name) {
    try (InputStream in = beside.getResourceAsStream(name)) {
      if (in == null) {
        throw new IllegalStateException(
            "The file " + name + " is missing: keep summarizer-core's resources when repackaging");
      }
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read the embedded " + name, e);
    }
  }

  /** Returns a text file without the white space around it. */
  public static String text(Class<?> beside, String name) {
    return new String(bytes(beside, name), UTF_8).strip();
  }
}
