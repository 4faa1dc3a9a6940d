package dev.opinions.cli;

import dev.opinions.internal.AtomicFile;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Where a result goes. A file is checked before the work starts, and never left half written. */
final class Destination {
  private final @Nullable Path file;
  private final PrintWriter standardOutput;

  Destination(@Nullable Path file, List<Path> inputs, PrintWriter standardOutput)
      throws IOException {
    this.file = file == null ? null : checked(file, inputs);
    this.standardOutput = standardOutput;
  }

  /** Returns the file that a path leads to, if it may be replaced. */
  static Path checked(Path file, List<Path> inputs) throws IOException {
    if (!Files.exists(file)) {
      if (!Files.isDirectory(file.toAbsolutePath().resolveSibling(""))) {
        throw new IllegalArgumentException("Cannot write " + file + ": its folder does not exist");
      }
      return file;
    }
    if (!Files.isRegularFile(file)) {
      throw new IllegalArgumentException("Cannot write " + file + ": it is not an ordinary file");
    }
    for (Path input : inputs) {
      if (Files.exists(input) && Files.isSameFile(file, input)) {
        throw new IllegalArgumentException(file + " is an input: write to another file");
      }
    }
    return file.toRealPath();
  }

  void write(List<String> lines) throws IOException {
    if (file == null) {
      lines.forEach(line -> standardOutput.append(line).append('\n'));
    } else {
      AtomicFile.write(file, lines.stream().map(line -> line + "\n").collect(Collectors.joining()));
    }
  }
}
