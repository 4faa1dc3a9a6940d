package dev.opinions.corpus;

import org.jspecify.annotations.Nullable;

/**
 * A file could not be read as opinions. The message is one line, fit to show to a user: it names
 * the file, the cause and the way out.
 */
public final class CorpusException extends RuntimeException {
  private static final long serialVersionUID = 1;

  CorpusException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
