package dev.opinions.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;

/** Writes a file so that a reader, or a crash, finds either the old content or the new. */
public final class AtomicFile {
  private AtomicFile() {}

  public static void write(Path file, String content) throws IOException {
    // Files.createTempFile would leave the result readable by its owner alone.
    Path partial = file.resolveSibling("." + UUID.randomUUID() + ".partial");
    try {
      Files.writeString(partial, content, StandardOpenOption.CREATE_NEW, StandardOpenOption.SYNC);
      Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(partial);
    }
  }
}
