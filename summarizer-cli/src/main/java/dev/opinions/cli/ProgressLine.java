package dev.opinions.cli;

import dev.opinions.api.ProgressListener;
import java.io.PrintWriter;

/** Shows the current stage on one line of a terminal, and nothing in a pipe. */
final class ProgressLine implements ProgressListener, AutoCloseable {
  private static final String ERASE = "\r\033[K";

  /** Java cannot tell whether standard error is a terminal, so bin/opinions says. */
  private final boolean terminal = Boolean.getBoolean("opinions.terminal");

  private final PrintWriter err;
  private String shown = "";

  ProgressLine(PrintWriter err) {
    this.err = err;
  }

  @Override
  public void progress(String stage, int done, int total) {
    show(stage + " " + 100L * done / total + "%");
  }

  @Override
  public void close() {
    show("");
  }

  private void show(String line) {
    if (terminal && !line.equals(shown)) {
      shown = line;
      err.append(ERASE).append(line).flush();
    }
  }
}
